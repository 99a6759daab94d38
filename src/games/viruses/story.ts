import type { Seat } from '../../engine/game';
import type { Event } from './shapes';
import type { Text } from './text/en';

/** A whole turn, in the order in which it happened, for a screen reader. */
export function turnStory(
  turn: Extract<Event, { type: 'turn' }>,
  words: Text['board'],
  nameOf: (seat: Seat) => string,
): string {
  return [
    `${words.turn(turn.turn)}.`,
    ...turn.cured.map((seat) => words.cured(nameOf(seat))),
    ...turn.orders.map(
      ({ seat, order, conflict }) =>
        `${nameOf(seat)}: ${words.order(order)}${conflict ? `, ${words.conflict}` : ''}.`,
    ),
    ...(turn.reseeded ? [words.reseeded] : []),
    words.point(turn, nameOf),
    ...(turn.eliminated.length > 0 ? [words.eliminated(turn.eliminated, nameOf)] : []),
  ].join(' ');
}
