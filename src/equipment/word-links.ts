// Pairs of everyday words that WordNet has as synonyms or as the halves of a compound. They miss a great deal
// that people would call linked, so they are fit only for advice and for bots.
import { packed } from 'virtual:equipment/word-links';

/** For `rules.data`. It changes whenever the links do. */
export const LINKS_VERSION = 'links-1';

const links = new Map<string, string[]>();

function add(word: string, other: string): void {
  const known = links.get(word);
  if (known) known.push(other);
  else links.set(word, [other]);
}

for (const line of packed.split('\n')) {
  const [word = '', ...others] = line.split(' ');
  for (const other of others) {
    add(word, other);
    add(other, word);
  }
}

export function linksOf(word: string): readonly string[] {
  return links.get(word) ?? [];
}

export function areLinked(word: string, other: string): boolean {
  return linksOf(word).includes(other);
}

/** The words that are linked to both. */
export function linksBetween(word: string, other: string): string[] {
  return linksOf(word).filter((link) => areLinked(other, link));
}

/** The words that have at least so many links, in alphabetical order. */
export function wellLinkedWords(least: number): string[] {
  return [...links.keys()].filter((word) => linksOf(word).length >= least).sort();
}
