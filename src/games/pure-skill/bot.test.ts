import { expect, test } from 'vitest';
import { shareAgainstHard } from '../../../test/games/patterns';
import { seededChance } from '../../engine/chance';
import type { GameKit, Level } from '../../engine/kit';
import { at, range, sum } from '../../engine/lists';
import { simulate } from '../../engine/simulate';
import { type Card, type Rank, rankOf } from '../../equipment/cards';
import { loadKit } from '../load';
import { bot } from './bot';
import { SEAT_SUITS } from './rules';
import type { Move, View } from './shapes';
import { packOf, RANKS_BY_VALUE, valueOf } from './values';

const kit = (await loadKit('pure-skill')) as GameKit;

function position(prize: Card, spades: Card[], packs: (readonly Rank[])[]): View {
  const bidders = packs.map((ranks, seat) => ({
    pack: ranks.map((rank): Card => `${rank}${at(SEAT_SUITS, seat)}`),
    take: [],
    left: false,
  }));
  return { viewer: 0, prize, spades, bidders, rounds: [] };
}

const opening = (prize: Card): View =>
  position(
    prize,
    packOf('S').filter((card) => card !== prize),
    range(3).map(() => RANKS_BY_VALUE),
  );

function bidsOf(view: View, level: Level): number[] {
  const random = seededChance(1);
  return range(100).map(() => valueOf(`${bot(view, level, random).rank}H`));
}

test('the random bot may bid any card', () => {
  expect(new Set(bidsOf(opening('7S'), 'random')).size).toBe(13);
});

test('the easy bot bids within two of the prize', () => {
  expect(new Set(bidsOf(opening('7S'), 'easy'))).toEqual(new Set([5, 6, 7, 8, 9]));
});

test('the medium bot saves its only winning card for the big prize', () => {
  const packs: Rank[][] = [
    ['A', 'K'],
    ['5', '6'],
    ['7', '8'],
  ];
  expect(new Set(bidsOf(position('2S', ['QS'], packs), 'medium'))).toEqual(new Set([1]));
  expect(new Set(bidsOf(position('QS', ['2S'], packs), 'medium'))).toEqual(new Set([13]));
});

test('the medium bot bids more for a good prize than for a poor one, and varies its bids', () => {
  const [poor, good] = [bidsOf(opening('2S'), 'medium'), bidsOf(opening('9S'), 'medium')];
  expect(sum(good) - sum(poor)).toBeGreaterThan(3 * good.length);
  expect(new Set(good).size).toBeGreaterThan(2);
});

// An even share would be 100 of the 300, with a standard deviation of 8.
test.each<[Level, Level]>([
  ['easy', 'random'],
  ['medium', 'random'],
  ['medium', 'easy'],
])('one %s bot wins far more than its share against two %s ones', (better, worse) => {
  const { wins } = simulate(kit, { seats: 3, matches: 300, seed: 1, bots: [better, worse] });
  expect(wins[0]).toBeGreaterThan(180);
});

test('a bot that is not being asked says so', () => {
  expect(() => bidsOf({ ...opening('7S'), viewer: null }, 'medium')).toThrow('not asked');
});

test('the hard bot varies its bids, and gives up a prize to win the match', () => {
  const bids = (view: View) => range(12).map((seed) => bot(view, 'hard', seededChance(seed), {}, 0.1).rank);
  expect(new Set(bids(opening('9S'))).size).toBeGreaterThan(2);
  const packs: Rank[][] = [
    ['A', 'K'],
    ['5', '6'],
    ['7', '8'],
  ];
  expect(new Set(bids(position('JS', ['QS'], packs)))).toEqual(new Set(['A']));
});

test.each<[string, (prize: number) => number]>([
  ['the prize', (prize) => prize],
  ['the prize plus one', (prize) => (prize % 13) + 1],
  ['the prize plus three', (prize) => ((prize + 2) % 13) + 1],
  ['the highest card', () => 13],
  ['the lowest card', () => 1],
])('always bidding %s wins no more than its third against hard bots', (_, aim) => {
  function pattern({ viewer, bidders, prize }: View): Move {
    const miss = (card: Card): number => Math.abs(valueOf(card) - aim(valueOf(prize)));
    const [card] = bidders[viewer].pack.toSorted((first, second) => miss(first) - miss(second));
    return { type: 'bid', rank: rankOf(card) };
  }
  expect(shareAgainstHard(kit, pattern, { seats: 3, matches: 9, effort: 0.1 })).toBeLessThanOrEqual(1 / 3);
});
