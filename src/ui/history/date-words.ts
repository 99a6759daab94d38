import { range } from '../../engine/lists';
import { historyText } from '../text';
import { fold } from './fold';

const SHORTEST_MONTH = 3;

/** Whether a match begun at this moment is meant. */
export type DateTest = (start: Date) => boolean;

/**
 * Reads a folded word as a year, a month, today or yesterday, in the chosen language. The start of a month's name
 * counts only if `abbreviated`.
 */
export function readDateWord(word: string, abbreviated: boolean): DateTest | undefined {
  const { month, today, yesterday } = historyText.search.words;
  if (/^\d{4}$/.test(word)) return (start) => start.getFullYear() === Number(word);

  const daysAgo = [today, yesterday].map(fold).indexOf(word);
  if (daysAgo >= 0) {
    const day = new Date();
    day.setDate(day.getDate() - daysAgo);
    return (start) => start.getDate() === day.getDate() && start.toDateString() === day.toDateString();
  }

  const stem = word.replace(/\.$/, '');
  const index = range(12)
    .map((number) => fold(month(new Date(2000, number, 15).getTime())))
    .findIndex(
      (name) => name === stem || (abbreviated && stem.length >= SHORTEST_MONTH && name.startsWith(stem)),
    );
  return index < 0 ? undefined : (start) => start.getMonth() === index;
}

/** Such as the "de" of "março de 2026". */
export function isJoiner(word: string): boolean {
  return historyText.search.words.joiners.map(fold).includes(word);
}
