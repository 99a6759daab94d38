import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { at, range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { RiggedChance } from '../../engine/scenario-chance';
import { heightOf, suitCards, type Card } from '../../equipment/cards';
import { playableCards } from './legal';
import { LINGER, rules } from './rules';
import type { Hearts, Move } from './shapes';

type Match = Play<Hearts>;

const chance = seededChance(1);
const [CLUBS, DIAMONDS, SPADES, HEARTS] = [suitCards('C'), suitCards('D'), suitCards('S'), suitCards('H')];
const withAce = (suit: Card[], ace: Card): Card[] => [...suit.slice(0, 12), ace];

// Hands as they stand after the pass, with what they score when everyone plays their lowest legal card.
/** Nobody can follow a club, so seat 0 takes every trick. */
const MOON = [CLUBS, DIAMONDS, SPADES, HEARTS];
/** The ace of clubs takes one heart, then the ace of diamonds gives seat 0 the rest: 25, 1, 0, 0. */
const NEAR_MOON = [withAce(CLUBS, 'AD'), withAce(DIAMONDS, 'AC'), SPADES, HEARTS];
/** Two aces take a heart each, then the ace of spades gives seat 0 the rest: 24, 1, 1, 0. */
const THREE_WAY = [withAce(CLUBS, 'AS'), withAce(DIAMONDS, 'AC'), withAce(SPADES, 'AD'), HEARTS];

const shifted = (hands: Card[][], seats: number) => range(4).map((seat) => at(hands, (seat + 4 - seats) % 4));
const newMatch = (target = 100): Match => new Play(rules, 4, { target });
const asked = (match: Match) => match.prompts.map(({ seat }) => seat);

function deal(match: Match, hands: Card[][]) {
  const rigged = new RiggedChance([{ hands, stock: [] }]);
  rigged.nextHand();
  match.begin(rigged);
}

function make(match: Match, seat: number, move: Move) {
  expect(match.refusal(seat, move)).toBeUndefined();
  match.move(seat, move, chance);
}

/** Deals and passes so that the seats end up with these hands. */
function arrange(match: Match, hands: Card[][]): Match {
  const along = at([1, 3, 2, 0], (match.state?.sheet.length ?? 0) % 4);
  const gifts = range(4).map((seat) => at(hands, (seat + along) % 4).slice(0, 3));
  const dealt = hands.map((hand, seat) => [...at(gifts, seat), ...hand.slice(3)]);
  deal(match, dealt);
  if (along > 0) gifts.forEach((cards, seat) => make(match, seat, { type: 'pass', cards }));
  return match;
}

function playCards(match: Match, cards: string): Match {
  for (const card of cards.split(' ') as Card[]) make(match, at(asked(match), 0), { type: 'play', card });
  return match;
}

function playOut(match: Match): Match {
  while (!match.betweenHands) {
    const seat = at(asked(match), 0);
    const { hand, played } = match.view(seat);
    const lowestFirst = playableCards(hand, played).sort((one, other) => heightOf(one) - heightOf(other));
    make(match, seat, { type: 'play', card: at(lowestFirst, 0) });
  }
  return match;
}

function afterHands(target: number, ...deals: Card[][][]): Match {
  const match = newMatch(target);
  for (const hands of deals) playOut(arrange(match, hands));
  return match;
}

describe('the pass', () => {
  test.each([
    [1, 'left', ['2H', '3H', '4H']],
    [2, 'right', ['2D', '3D', '4D']],
    [3, 'across', ['2S', '3S', '4S']],
    [5, 'left', ['2H', '3H', '4H']],
  ])('of hand %i goes %s', (hand, direction, received) => {
    const match = afterHands(1000, ...range(hand - 1).map(() => MOON));
    deal(match, MOON);
    MOON.forEach((cards, seat) => make(match, seat, { type: 'pass', cards: cards.slice(0, 3) }));
    expect(match.view(0)).toMatchObject({ direction, received, hand: [...CLUBS.slice(3), ...received] });
  });

  test('is skipped in the fourth hand, which the two of clubs still opens', () => {
    const match = afterHands(1000, MOON, MOON, MOON);
    deal(match, shifted(MOON, 2));
    expect(asked(match)).toEqual([2]);
    expect(rules.choices(match.view(2))).toEqual([{ type: 'play', card: '2C' }]);
    expect(match.refusal(2, { type: 'pass', cards: ['3C', '4C', '5C'] })).toEqual({ code: 'passingOver' });
  });

  test('is made once, in any order, and arrives only when all four have chosen', () => {
    const match = newMatch();
    deal(match, MOON);
    expect(match.refusal(0, { type: 'play', card: '2C' })).toEqual({ code: 'passFirst' });
    make(match, 3, { type: 'pass', cards: ['AH', '2H', '9H'] });
    make(match, 0, { type: 'pass', cards: ['2C', '3C', '4C'] });
    make(match, 1, { type: 'pass', cards: ['2D', '3D', '4D'] });
    expect(match.refusal(0, { type: 'pass', cards: ['5C', '6C', '7C'] })).toEqual({ code: 'notYourTurn' });
    expect(match.view(0)).toMatchObject({ hand: CLUBS.slice(3), passed: ['2C', '3C', '4C'], received: [] });

    make(match, 2, { type: 'pass', cards: ['2S', '3S', '4S'] });
    expect(match.events(0)).toEqual([
      { type: 'passed', seat: 2 },
      { type: 'received', from: 3, cards: ['2H', '9H', 'AH'] },
    ]);
    expect(match.events(null)).toEqual([{ type: 'passed', seat: 2 }]);
    expect(match.view(null)).toMatchObject({ hand: [], passed: [], received: [] });
    expect(asked(match), 'the two of clubs leads from where it was passed').toEqual([1]);
  });
});

describe('a trick', () => {
  test('goes round to the left, and only in turn', () => {
    const match = playCards(arrange(newMatch(), shifted(MOON, 3)), '2C');
    expect(asked(match)).toEqual([0]);
    expect(match.refusal(1, { type: 'play', card: '2S' })).toEqual({ code: 'notYourTurn' });
    expect(rules.choices(match.view(1))).toEqual([]);
  });

  test('is not taken by high cards of other suits', () => {
    expect(asked(playCards(arrange(newMatch(), MOON), '2C AD AS AH'))).toEqual([0]);
  });

  test('is taken by the highest of its suit, whose player leads next', () => {
    const match = playCards(arrange(newMatch(), NEAR_MOON), '2C AC 2S 2H');
    expect(match.events(null)).toEqual([
      { type: 'played', seat: 3, card: '2H' },
      { type: 'heartsBroken' },
      { type: 'trickTaken', seat: 1, points: 1 },
    ]);
    expect(rules.linger?.(match.events(null))).toBe(LINGER.trick);
    expect(asked(match)).toEqual([1]);

    playCards(match, '2D QS 3H AD');
    expect(match.events(null)).toContainEqual({ type: 'trickTaken', seat: 0, points: 14 });
    expect(match.scores(), 'points count only when the hand ends').toEqual([0, 0, 0, 0]);
  });
});

describe('scoring', () => {
  test.each([
    ['hearts count 1 and the queen 13', THREE_WAY, [24, 1, 1, 0]],
    ['all 26 points give them to the others', MOON, [0, 26, 26, 26]],
    ['25 points are no moon', NEAR_MOON, [25, 1, 0, 0]],
  ])('%s', (_, hands, points) => {
    const match = afterHands(100, hands);
    expect(match.scores()).toEqual(points);
    expect(match.events(null).at(-1)).toEqual({ type: 'handScored', points });
    expect(rules.linger?.(match.events(null))).toBe(LINGER.hand);
  });

  test('the sheet keeps each hand', () => {
    const match = afterHands(100, THREE_WAY, shifted(MOON, 1));
    expect(match.view(null).sheet).toEqual([
      [24, 1, 1, 0],
      [26, 0, 26, 26],
    ]);
    expect(match.scores()).toEqual([50, 1, 27, 26]);
  });
});

describe('the end', () => {
  test.each([
    [25, undefined],
    [24, { winners: [3] }],
    [23, { winners: [3] }],
  ])('with 24 points taken and a target of %i is %j', (target, outcome) => {
    expect(afterHands(target, THREE_WAY).outcome).toEqual(outcome);
  });

  test('waits until one player alone is lowest', () => {
    const match = afterHands(25, NEAR_MOON);
    expect(match.outcome).toBeUndefined();
    playOut(arrange(match, shifted(NEAR_MOON, 1)));
    expect(match.scores()).toEqual([25, 26, 1, 0]);
    expect(match.outcome).toEqual({ winners: [3] });
  });

  test('comes at 100 unless the host, at any time, says otherwise', () => {
    expect(rules.options.target).toMatchObject({ initial: 100, live: true });
  });

  test('follows a target lowered in play, but not before the hand is over', () => {
    const match = arrange(afterHands(100, THREE_WAY), THREE_WAY);
    match.happen({ type: 'options', options: { target: 5 } }, chance);
    expect(match.events(null)).toEqual([{ type: 'targetSet', target: 5 }]);
    expect(match.outcome).toBeUndefined();
    expect(playOut(match).outcome).toEqual({ winners: [3] });
  });

  test('follows a target raised in play', () => {
    const match = arrange(newMatch(5), THREE_WAY);
    match.happen({ type: 'options', options: { target: 50 } }, chance);
    expect(playOut(match).outcome).toBeUndefined();
  });
});

describe('a timeout', () => {
  test('passes the queen and the highest cards, for that seat alone', () => {
    const match = newMatch();
    deal(match, MOON);
    match.happen({ type: 'timeout', seat: 2 }, chance);
    match.happen({ type: 'timeout', seat: 1 }, chance);
    expect(match.view(2).passed).toEqual(['QS', 'KS', 'AS']);
    expect(match.view(1).passed).toEqual(['QD', 'KD', 'AD']);
    expect(asked(match)).toEqual([0, 3]);
  });

  const MIXED: Card[][] = [
    [...CLUBS.slice(0, 2), '9C', '10C', ...DIAMONDS.slice(4)],
    ['4C', '5C', '6C', '7C', '8C', 'JC', 'QC', 'KC', 'AC', ...DIAMONDS.slice(0, 4)],
    SPADES,
    HEARTS,
  ];

  test.each([
    ['plays the lowest card when all would win', '2C', '4C'],
    ['keeps the queen off the first trick', '2C 4C', 'AS'],
    ['leads the lowest card', '2C 4C 2S 2H', '2D'],
    ['sheds the queen before a higher card', '2C 4C 2S 2H JC', 'QS'],
    ['plays the highest card that loses', '2C 4C 2S 2H JC 3S 3H', '10C'],
  ])('%s', (_, before, card) => {
    const match = playCards(arrange(newMatch(), MIXED), before);
    match.happen({ type: 'timeout', seat: at(asked(match), 0) }, chance);
    expect(match.view(null).played).toEqual([...before.split(' '), card]);
  });
});

test('a leaver’s seat keeps its cards and its turn for a bot, and can still win', () => {
  const match = playCards(arrange(newMatch(24), THREE_WAY), '2C AC 2S');
  match.happen({ type: 'leave', seat: 3 }, chance);
  expect(asked(match)).toEqual([3]);
  expect(match.view(3).hand).toEqual(HEARTS);
  expect(playOut(match).outcome).toEqual({ winners: [3] });
});
