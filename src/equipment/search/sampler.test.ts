import { expect, test } from 'vitest';
import { seededChance, type Deal } from '../../engine/chance';
import { range } from '../../engine/lists';
import { DECK, sortCards, suitOf } from '../cards';
import { dealSampler, type Unseen } from './sampler';

function deals<Card>(unseen: Unseen<Card>, count = 3000, seed = 1): Deal<Card>[] {
  return range(count).map(dealSampler(unseen, seededChance(seed)));
}

const share = <Card>(all: Deal<Card>[], holds: (deal: Deal<Card>) => boolean) =>
  all.filter(holds).length / all.length;

test('deals every card once, within sizes, voids and known cards', () => {
  const voids = ['CDS', 'H', 'CH'];
  const unseen: Unseen<(typeof DECK)[number]> = {
    cards: DECK.filter((card) => card !== 'QS'),
    sizes: [13, 13, 12],
    known: [[], ['QS']],
    weight: (hand, card) => (voids[hand].includes(suitOf(card)) ? 0 : 1),
  };
  for (const { hands, stock } of range(10).flatMap((seed) => deals(unseen, 5, seed))) {
    expect(hands.map((hand) => hand.length)).toEqual([13, 13, 12]);
    expect(sortCards([...hands.flat(), ...stock])).toEqual(DECK);
    expect(hands[1]).toContain('QS');
    expect(hands.flatMap((hand, seat) => hand.filter((card) => !unseen.weight(seat, card)))).toEqual([]);
  }
});

test('is even where nothing is known, in the order of the stock too', () => {
  const all = deals({ cards: range(8), sizes: [2, 4] });
  expect(share(all, ({ hands }) => hands[0].includes(0))).toBeCloseTo(1 / 4, 1);
  expect(share(all, ({ stock }) => stock[0] === 0)).toBeCloseTo(1 / 8, 1);
});

test('follows the product of weights and fits', () => {
  const all = deals({
    cards: ['a', 'b', 'c'],
    sizes: [1, 2],
    weight: (hand, card) => (hand === 0 && card === 'a' ? 6 : 1),
    fit: (hand, cards) => (hand === 1 && !cards.includes('b') ? 3 : 1),
  });
  expect(share(all, ({ hands }) => hands[0][0] === 'a')).toBeCloseTo(0.6, 1);
  expect(share(all, ({ hands }) => hands[0][0] === 'b')).toBeCloseTo(0.3, 1);
});

test('reaches deals that no exchange between two hands leads to', () => {
  const all = deals(
    { cards: range(3), sizes: [1, 1, 1], weight: (hand, card) => Number(hand !== card) },
    500,
  );
  expect(new Set(all.map(({ hands }) => hands.join('')))).toEqual(new Set(['120', '201']));
});

test('breaks as few voids as it can when no deal fits', () => {
  const all = deals(
    { cards: range(6), sizes: [3, 3], weight: (hand, card) => Number(hand > 0 || card < 2) },
    50,
  );
  expect(share(all, ({ hands }) => hands[0].includes(0) && hands[0].includes(1))).toBe(1);
});

test('repeats for a seed', () => {
  const unseen = { cards: DECK, sizes: [5, 5] };
  expect(deals(unseen, 3)).toEqual(deals(unseen, 3));
  expect(deals(unseen, 3)).not.toEqual(deals(unseen, 3, 2));
});

test('refuses hands that the cards can’t fill', () => {
  expect(() => deals({ cards: range(3), sizes: [2, 2] })).toThrow('with 3 unseen cards');
});
