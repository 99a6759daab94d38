import { expect, test } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { range } from '../../src/engine/lists';
import { adjudicate, playPhase } from '../../src/games/diplomacy/adjudicate';
import { legalOrders, vetOrders } from '../../src/games/diplomacy/legal';
import { formatOrder } from '../../src/games/diplomacy/order-text';
import { provinceOf, PROVINCES } from '../../src/games/diplomacy/provinces';
import { listed, livelyOrders, randomBoard, read, verdictOf } from './boards';

/** Packed with units, these make many convoys and fights. */
const SOUTH = 'ADR AEG ALB APU BUL CON EAS GRE ION NAP ROM SER SMY TRI TUN TYS VEN'.split(' ');

const cases = range(300).map((seed) => {
  const random = seededChance(seed);
  const position = seed % 4 === 0 ? randomBoard(random, 34) : randomBoard(random, 14, SOUTH);
  return { seed, position, orders: livelyOrders(position, random) };
});

const shuffled = (orders, random) =>
  Object.fromEntries(
    random.shuffle(Object.keys(orders)).map((power) => [power, random.shuffle(orders[power])]),
  );

const anyRetreats = (position, random) => {
  const orders = {};
  for (const unit of position.dislodged)
    (orders[unit.power] ??= []).push(random.pick(legalOrders(position, unit)));
  return orders;
};

test('the cases reach bounces, cuts, convoys and dislodgements', () => {
  const results = cases.flatMap(({ position, orders }) => adjudicate(position, orders).results);
  const words = new Set(results.flatMap((result) => verdictOf(result).split(/,? /)));
  expect(['bounced', 'supportCut', 'convoyBroken', 'dislodged'].filter((word) => !words.has(word))).toEqual(
    [],
  );
  expect(results.some(({ order, succeeded }) => order.via && succeeded)).toBe(true);
});

test('nothing depends on the order in which units, powers or orders are listed', () => {
  for (const { seed, position, orders } of cases) {
    const random = seededChance(seed);
    const outcome = adjudicate(position, orders);
    const twin = adjudicate({ ...position, units: random.shuffle(position.units) }, shuffled(orders, random));
    expect(JSON.stringify(twin), `seed ${seed}`).toBe(JSON.stringify(outcome));
  }
});

test('movement makes and loses no unit, and no two share a province after it or its retreats', () => {
  for (const { seed, position, orders } of cases) {
    const moved = playPhase(position, orders).position;
    const kinds = (units) => listed(units).map((unit) => unit.slice(0, 4));
    expect(kinds([...moved.units, ...moved.dislodged]), `seed ${seed}`).toEqual(kinds(position.units));
    const retreated = playPhase(moved, anyRetreats(moved, seededChance(seed))).position;
    for (const { units } of [moved, retreated])
      expect(new Set(units.map(({ at }) => provinceOf(at))).size, `seed ${seed}`).toBe(units.length);
  }
});

test('no unit is dislodged by its own power, and every order that fails says why', () => {
  const results = cases.flatMap(({ position, orders }) => adjudicate(position, orders).results);
  expect(results.filter(({ power, dislodgedBy }) => dislodgedBy?.power === power)).toEqual([]);
  expect(results.filter((result) => !result.succeeded && !verdictOf(result))).toEqual([]);
});

test('every legal order is accepted as it is, and reads back from its text', () => {
  for (const { position } of cases.slice(0, 5)) {
    for (const unit of position.units) {
      const legal = legalOrders(position, unit);
      expect(legal.flatMap((order) => read(formatOrder(order)))).toEqual(legal);
      expect(legal.flatMap((order) => vetOrders(position, unit.power, [order]).orders)).toEqual(legal);
    }
  }
});

test('no two provinces run together into the name of a third, as Swe-Den might', () => {
  const moves = PROVINCES.flatMap((from) => PROVINCES.map((to) => `A ${from} - ${to}`));
  expect(moves.filter((move) => read(move).map(formatOrder).join() !== move)).toEqual([]);
});
