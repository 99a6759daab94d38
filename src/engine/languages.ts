/** Each is the name of a folder in every `text/`. English comes first, since the others are checked against it. */
export const LANGUAGES = ['en', 'de', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

/** For `Intl` and the page's `lang`. */
export const LOCALES: Record<Language, string> = { en: 'en-GB', de: 'de-DE', pt: 'pt-BR' };

/** The first of a browser's preferred tags that the app speaks, whatever its region. */
export function bestLanguage(tags: readonly string[]): Language {
  const wanted = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
}
