// Diplomacy's bots on a bare board, with no table around them.
import { seededChance } from '../../src/engine/chance';
import type { Level } from '../../src/engine/kit';
import { initialOptions } from '../../src/engine/options';
import { emptyChronicle, extended } from '../../src/equipment/chronicle';
import { adjudicate } from '../../src/games/diplomacy/adjudicate';
import { options } from '../../src/games/diplomacy/announcement';
import { bot } from '../../src/games/diplomacy/bot';
import { owesOrders, vetOrders } from '../../src/games/diplomacy/legal';
import type { Order, Result } from '../../src/games/diplomacy/orders';
import {
  CENTRES_TO_WIN,
  centresOf,
  openingPosition,
  type Position,
} from '../../src/games/diplomacy/position';
import { POWERS, type Power } from '../../src/games/diplomacy/provinces';
import type { Turn, View } from '../../src/games/diplomacy/shapes';

export function viewOf(position: Position, power: Power, history = emptyChronicle<Turn>()): View {
  return {
    options: initialOptions(options),
    powers: [...POWERS],
    position,
    history,
    claims: POWERS.map(() => []),
    ending: null,
    viewer: POWERS.indexOf(power),
    asked: 'orders',
    mayClaim: false,
  };
}

export function ordersFrom(view: View, level: Level, seed: number): Order[] {
  const move = bot(view, level, seededChance(seed), []);
  if (move.type !== 'orders') throw new Error(`The bot sent ${move.type} for orders`);
  return move.orders;
}

interface Game {
  sizeOf: (power: Power) => number;
  results: Result[];
  /** Where each phase began. */
  positions: Position[];
}

/** Plays to a solo or through `lastYear`, and throws at any order that the rules would refuse. */
export function playGame(levelOf: (power: Power) => Level, lastYear: number, seed: number): Game {
  const seeds = seededChance(seed);
  const results: Result[] = [];
  const positions: Position[] = [];
  let position = openingPosition();
  let history = emptyChronicle<Turn>();
  const sizeOf = (power: Power): number => centresOf(position, power).length;
  while (position.phase.year <= lastYear && POWERS.every((power) => sizeOf(power) < CENTRES_TO_WIN)) {
    const orders: Partial<Record<Power, Order[]>> = {};
    for (const power of POWERS.filter((each) => owesOrders(position, each))) {
      const given = ordersFrom(viewOf(position, power, history), levelOf(power), seeds.random(2 ** 30));
      const vetted = vetOrders(position, power, given);
      if ('refusal' in vetted) throw new Error(JSON.stringify(vetted.refusal));
      orders[power] = given;
    }
    const played = adjudicate(position, orders);
    history = extended(history, { before: position, results: played.results });
    results.push(...played.results);
    positions.push(position);
    position = played.position;
  }
  return { sizeOf, results, positions };
}
