import type { Seat } from '../../engine/game';
import type { View } from './shapes';
import type { Text } from './text/en';

/** The tale as a story: its prose alone, and then who told it. */
export function excerptsOf(
  { tale }: View,
  nameOf: (seat: Seat) => string,
  { board }: Text,
): { text: string }[] {
  const tellers = [...new Set(tale.map(({ seat }) => seat))].map(nameOf);
  return [...tale.map(({ text }) => ({ text })), { text: board.toldBy(tellers) }];
}
