import { wordsOf } from './words';

/** The position of the one number that is higher than all the others, if there is one. */
export function singleHighest(numbers: readonly number[]): number | null {
  const highest = Math.max(...numbers);
  const position = numbers.indexOf(highest);
  return position >= 0 && position === numbers.lastIndexOf(highest) ? position : null;
}

/** Reads text that is one whole number above zero, and small enough to be held exactly. */
export function parsePositive(text: string): number | undefined {
  const digits = wordsOf(text).join(' ');
  const number = Number(digits);
  return /^\+?\d+$/.test(digits) && number > 0 && Number.isSafeInteger(number) ? number : undefined;
}
