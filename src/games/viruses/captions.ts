import type { Seat } from '../../engine/game';
import { seatsThatAre } from './joining';
import { countOf, newborn } from './life';
import { FIRST_GENOCIDE } from './limits';
import { type Scene, sitesThat } from './scene';
import type { View } from './shapes';
import type { Text } from './text/en';

type Words = Text['board'];

export function movesIn({ orders }: Scene, words: Words): string {
  return words.movesShown(orders.length, orders.filter(({ conflict }) => conflict).length);
}

export function fatesIn(scene: Scene, words: Words): string {
  const [born, lonely, crowded] = [
    sitesThat(scene, 'born'),
    sitesThat(scene, 'lonely'),
    sitesThat(scene, 'crowded'),
  ];
  return words.fatesShown(born.length, lonely.length, crowded.length);
}

/** How the last turn came out, and the game with it if it has ended. */
export function outcomeOf({ last, ending }: View, words: Words, nameOf: (seat: Seat) => string): string {
  return [
    last?.reseeded ? words.reseeded : last && words.point(last, nameOf),
    ending
      ? words.ending(ending, nameOf)
      : last?.eliminated.length && words.eliminated(last.eliminated, nameOf),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Where a scene would leave this seat after a generation. */
export function forecastOf(view: View, seat: Seat, scene: Scene, words: Words): string {
  const next = sitesThat(scene, 'survives', 'born').map((site) => site.cell ?? newborn(site));
  const rivals = seatsThatAre(view, 'playing').filter((other) => other !== seat);
  const own = countOf(next, seat);
  const rival = Math.max(0, ...rivals.map((other) => countOf(next, other)));
  return own === 0 && rival > 0 && view.turn >= FIRST_GENOCIDE ? words.inDanger : words.forecast(own, rival);
}
