// How the names of actors and films are compared. Apart from the list, so that rules never depend on it.
import { tidyWord } from './words';

/** Two actors joined by a film that both were in. */
export interface FilmLink {
  film: string;
  actors: [string, string];
}

/** The same for every way of typing a name: "Danny De Vito" is "danny devito". */
export function nameKey(name: string): string {
  return tidyWord(name)
    .replaceAll('&', 'and')
    .replace(/[ .,:;!?'"-]/g, '');
}

export function sameName(first: string, second: string): boolean {
  return nameKey(first) === nameKey(second);
}

/** People drop a title's "The" as often as not. */
export function titleKey(title: string): string {
  return nameKey(tidyWord(title).replace(/^the /, ''));
}

/** A year in brackets says which of two films with one title is meant. */
export function splitYear(film: string): { title: string; year: number | undefined } {
  const [, title = film, year] = /^(.*\S)\s*\((\d{4})\)\s*$/.exec(film) ?? [];
  return { title, year: year === undefined ? undefined : Number(year) };
}
