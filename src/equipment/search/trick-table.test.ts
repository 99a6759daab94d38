import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { DECK, suitOf, type Card } from '../cards';
import { winningSeat } from '../tricks';
import { bestOf, cardOf, codeOf, codesIn, holds, masksOf, SPADES } from './masks';
import { trickSampler, type Reading } from './trick-sampler';
import { distinctCards, tableOf, TrickTable } from './trick-table';

const rules = { trumps: SPADES, guarded: SPADES, pointsOf: () => 1 };
const cards = (text: string) => text.split(' ').filter(Boolean) as Card[];

test('codes keep every card and the order of the deck', () => {
  expect(codesIn(masksOf(DECK.map(codeOf))).map(cardOf)).toEqual(DECK);
});

test.each(range(5))('gives each trick and its points to its winner, in deal %d', (seed) => {
  const chance = seededChance(seed);
  const table = new TrickTable(rules, seed % 4);
  table.hands = chance.deal(DECK, [13, 13, 13, 13]).hands.map((hand) => masksOf(hand.map(codeOf)));
  const start = table.copy();
  const taken = [0, 0, 0, 0];
  while (table.played < DECK.length) {
    const leader = table.turn;
    const trick = range(4).map(() => {
      const card = chance.pick(table.playable());
      table.play(card);
      return cardOf(card);
    });
    expect(table.turn).toBe(winningSeat({ leader, cards: trick }, 4, 'S'));
    taken[table.turn]++;
  }
  expect(table).toMatchObject({ tricks: taken, points: taken.map((tricks) => 4 * tricks) });
  expect(start.hands.flatMap((hand) => codesIn(hand))).toHaveLength(52);
});

test.each([
  ['follows suit', '2C 9C 3S', '5C', '2C 9C'],
  ['may trump when it can’t', '2D 3S', '5C', '2D 3S'],
  ['does not lead the guarded suit', '2D 3S', '', '2D'],
  ['leads it with nothing else', '3S 9S', '', '3S 9S'],
  ['leads it once one is played', '2D 3S', '5C 6C 7C 2S', '2D 3S'],
  ['counts neighbours as one card', '2C 3C 4C 9C', '', '2C 9C'],
  ['tells apart those on either side of the card to beat', '4C 6C', '5C', '4C 6C'],
])('%s', (_, hand, played, expected) => {
  const table = tableOf(
    rules,
    { hand: cards(hand), played: cards(played), leaders: [0] },
    Math.min(3, cards(played).length),
  );
  const playable = table.playable();
  expect(distinctCards(table, playable, playable[0]).map(cardOf)).toEqual(cards(expected));
});

/** Seat 0 has led a club, and seat 1 has shown that it has none. */
function deals(changes: Partial<Reading>): TrickTable[] {
  const reading: Reading = {
    rules,
    seen: {
      hand: cards('2C 3C 4C 2D 3D 4D 2S 3S 4S 2H 3H 4H'),
      played: cards('AC 5D 8C 9C'),
      leaders: [0, 0],
    },
    me: 0,
    allows: (hand, [lead], card) =>
      !lead || suitOf(card) === suitOf(lead) || !hand.some((held) => suitOf(held) === suitOf(lead)),
    expected: (table) => bestOf(table.playable(), (card) => -card),
    ...changes,
  };
  return range(300).map(trickSampler(reading, seededChance(1)));
}

const share = (tables: TrickTable[], seat: number, card: Card) =>
  tables.filter(({ hands }) => holds(hands[seat], codeOf(card))).length / tables.length;

test('samples deals that keep to voids and to cards seen given', () => {
  const tables = deals({ given: (seat) => (seat === 2 ? cards('8C QS') : []) });
  expect(tables.filter(({ hands }) => hands[1][0] !== 0)).toEqual([]);
  expect(share(tables, 2, 'QS')).toBe(1);
  expect(tables[0].hands.map((hand) => codesIn(hand).length)).toEqual([12, 12, 12, 12]);
});

test('prefers the hands that explain a play or a bid', () => {
  const tables = deals({ opening: (seat, hand) => (seat === 3 && holds(hand, codeOf('AS')) ? 20 : 1) });
  expect(share(tables, 3, 'AS')).toBeGreaterThan(0.75);
  // A low club makes either follower's play odd, so the three tend to lie together. By chance that is 1 in 4.
  const together = ({ hands }: TrickTable) => [0, 0b111].includes((hands[3][0] >> 3) & 0b111);
  expect(tables.filter(together).length / tables.length).toBeGreaterThan(0.35);
});
