import { LOCALES, type Language } from '../../engine/languages';

export interface Grammar {
  /** "Ada, Ben and Cleo" */
  list: (items: readonly string[]) => string;
  /** "Ada, Ben or Cleo" */
  either: (items: readonly string[]) => string;
  /** "1,200.5" */
  figure: (number: number) => string;
  /** "1 point", "2 points". The plural is the singular with an s, unless it is given. */
  counted: (count: number, one: string, many?: string) => string;
}

/** Makes a formatter on its first use, since making one costs more than all the rest of loading a catalogue. */
function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

export function grammarOf(language: Language): Grammar {
  const locale = LOCALES[language];
  const and = once(() => new Intl.ListFormat(locale));
  const or = once(() => new Intl.ListFormat(locale, { type: 'disjunction' }));
  const numbers = once(() => new Intl.NumberFormat(locale));
  return {
    list: (items) => and().format(items),
    either: (items) => or().format(items),
    figure: (number) => numbers().format(number),
    // Not `Intl.PluralRules`, which has Portuguese say "0 ponto" where players say "0 pontos".
    counted: (count, one, many = `${one}s`) => `${count} ${Math.abs(count) === 1 ? one : many}`,
  };
}
