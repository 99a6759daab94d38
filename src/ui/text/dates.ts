import { LOCALES, type Language } from '../../engine/languages';

type Format = (time: number) => string;

export interface Dates {
  /** "25 Dec 2026" */
  day: Format;
  /** "25 Dec 2026, 19:30" */
  moment: Format;
  /** "Friday 19:30" */
  weekday: Format;
  /** "December" */
  month: Format;
}

/** The browser's own region where it speaks the language, so that an American reads "Dec 25". */
function localeFor(language: Language): string {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  return locale.split('-')[0] === language ? locale : LOCALES[language];
}

export function datesIn(language: Language): Dates {
  function format(options: Intl.DateTimeFormatOptions): Format {
    let made: Intl.DateTimeFormat | undefined;
    // An imported record can hold any number.
    return (time) =>
      Number.isNaN(new Date(time).getTime())
        ? ''
        : (made ??= new Intl.DateTimeFormat(localeFor(language), options)).format(time);
  }
  return {
    day: format({ dateStyle: 'medium' }),
    moment: format({ dateStyle: 'medium', timeStyle: 'short' }),
    weekday: format({ weekday: 'long', hour: 'numeric', minute: '2-digit' }),
    month: format({ month: 'long' }),
  };
}
