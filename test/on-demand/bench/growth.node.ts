// What one move costs as a match grows longer and as a table grows larger.
import { expect, test } from 'vitest';
import type { GameKit } from '../../../src/engine/kit';
import type { State } from '../../../src/games/mau-mau/shapes';
import { World } from '../../table/support/world';
import { reportRatio } from './figures';
import { Meter, type Cost } from './meter';

/** Moves in a usual match of four, rounded up: eleven hands of Hearts, and one of Mau-Mau. */
const USUAL = { hearts: 600, 'mau-mau': 64 };
/** Flat, within what two runs of the same thing differ by. */
const FLAT = 1.25;
const [FEW, MANY] = [4, 28];

const MEASURES: [keyof Cost, what: string, unit: string][] = [
  ['hostTime', 'the host’s time', 'ms'],
  ['guestTime', 'a guest’s time', 'ms'],
  ['memory', 'memory kept by a device', 'bytes'],
  ['hostWrites', 'the host’s writes', 'bytes'],
  ['guestWrites', 'a guest’s writes', 'bytes'],
];

function compare(title: string, costs: Cost[], most: number): void {
  for (const [measure, what, unit] of MEASURES) {
    reportRatio(
      `${title}: ${what}`,
      costs.map((cost) => cost[measure]),
      most,
      unit,
    );
  }
}

/** Nobody may stall in Mau-Mau, so a long match needs help: whoever is nearly out is slipped a spare card. */
function endless(kit: GameKit): GameKit {
  const apply: GameKit['rules']['apply'] = (state: State, moves, table) => {
    const { hand } = state.players[state.turn];
    if (hand.length <= 2)
      hand.push(...(state.discards.length > 1 ? state.discards : state.stock).splice(0, 1));
    kit.rules.apply(state, moves, table);
  };
  return { ...kit, rules: { ...kit.rules, apply } };
}

async function tableOf(game: keyof typeof USUAL, seats: number): Promise<Meter> {
  const world = new World();
  world.kits.set('mau-mau', endless(world.kits.get('mau-mau')));
  await world.lobby(game, 1, { options: game === 'hearts' ? { target: 1000 } : {} });
  while (world.phones.length < seats) await world.join({}, world.phone(`Player ${world.phones.length}`));
  await world.start();
  expect(world.phones[0].match.seats).toHaveLength(seats);
  return new Meter(world);
}

const mean = (costs: Cost[]) =>
  Object.fromEntries(
    MEASURES.map(([measure]) => [
      measure,
      costs.reduce((sum, cost) => sum + cost[measure], 0) / costs.length,
    ]),
  ) as unknown as Cost;

/** Compares the first tenth of a long match with its last, once the compiler has warmed up on another. */
async function compareEnds(title: string, game: keyof typeof USUAL, matches: number): Promise<void> {
  await (await tableOf(game, FEW)).play(600);
  const [early, late] = [[], []];
  for (let match = 0; match < matches; match++) {
    const meter = await tableOf(game, FEW);
    early.push(await meter.play(USUAL[game]));
    await meter.play(8 * USUAL[game]);
    late.push(await meter.play(USUAL[game]));
  }
  compare(`${title}, ten times as long`, [mean(early), mean(late)], FLAT);
}

test('a long match of Mau-Mau', () => compareEnds('Mau-Mau', 'mau-mau', 3));

test('Mau-Mau with 4 seats and with 28', async () => {
  const costs = [];
  for (const seats of [FEW, MANY]) {
    const meter = await tableOf('mau-mau', seats);
    await meter.play(MANY);
    costs.push(await meter.play(3 * USUAL['mau-mau']));
  }
  compare(`Mau-Mau, ${FEW} seats to ${MANY}`, costs, MANY / FEW);
});

test('a long match of Hearts', () => compareEnds('Hearts', 'hearts', 1));
