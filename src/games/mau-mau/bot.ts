import type { Bot, Level } from '../../engine/kit';
import { at } from '../../engine/lists';
import { rankOf, suitOf, type Card, type Suit } from '../../equipment/cards';
import { choices, lengthIn, powerOf, seatAfter } from './legal';
import { TOP_BOT_LEVEL } from './options';
import { DANGER } from './playout';
import { searchMove } from './search';
import type { MauMau, Move, View } from './shapes';

type Habit = (view: View, move: Move) => number;

const cardOf = (move: Move): Card | undefined => (move.type === 'play' ? move.card : undefined);

/** The suit that a move leaves the next player to follow, if it settles that. */
function suitLeft({ house }: View, move: Move): Suit | undefined {
  if (move.type === 'wish') return move.suit;
  return move.type === 'play' && powerOf(house, move.card) !== 'wish' ? suitOf(move.card) : undefined;
}

const shedsCards: Habit = (view, move) => {
  if (move.type === 'wish') return 2 * lengthIn(view, move.suit);
  return move.type === 'play' ? 100 : 0;
};

const savesJacks: Habit = ({ house }, move) =>
  move.type === 'play' && powerOf(house, move.card) === 'wish' ? -20 : 0;

/** Leaves on top a card that its own hand can follow. */
const plansAhead: Habit = (view, move) => {
  const card = cardOf(move);
  if (!card) return 0;
  const twins = view.hand.filter((held) => rankOf(held) === rankOf(card)).length - 1;
  return 2 * lengthIn(view, suitOf(card)) + twins;
};

const timesPowers: Habit = (view, move) => {
  const { house, counts, turn, direction, hand } = view;
  const card = cardOf(move);
  if (!card) return 0;
  const held = (step: number): number => at(counts, seatAfter(turn, step, counts.length));
  const urgency = held(direction) <= DANGER ? 10 : 0;
  switch (powerOf(house, card)) {
    case 'drawTwo':
      // A seven is also the only shield against one, so a lone one is kept until it is needed.
      return urgency + (hand.filter((other) => powerOf(house, other) === 'drawTwo').length > 1 ? 4 : -3);
    case 'skip':
      // Between two players an eight is a free turn, if there is a card to follow it with.
      return counts.length > 2 ? urgency + 1 : lengthIn(view, suitOf(card)) > 1 ? 15 : -2;
    case 'reverse':
      return Math.sign(held(-direction) - held(direction)) * (1 + urgency);
    default:
      return 0;
  }
};

const remembersGaps: Habit = (view, move) => (suitLeft(view, move) === view.nextLacks ? 5 : 0);

/** What each level adds to those below it. Level 0 plays at random, and level 4 adds a search. */
const HABITS: Habit[][] = [[], [shedsCards], [savesJacks, plansAhead], [timesPowers, remembersGaps]];

/** The manual's 2 and 3 are both `medium`, and only the option tells them apart. */
function skillOf(level: Level, { house }: View): number {
  return { random: 0, easy: 1, medium: house.botLevel === 2 ? 2 : 3, hard: TOP_BOT_LEVEL }[level];
}

export const bot: Bot<MauMau> = (view, level, random, _notes, effort) => {
  const habits = HABITS.slice(0, skillOf(level, view) + 1).flat();
  const moves = random
    .shuffle(choices(view))
    .map((move) => ({ move, worth: habits.reduce((total, habit) => total + habit(view, move), 0) }))
    .sort((first, second) => second.worth - first.worth)
    .map(({ move }) => move);
  return level === 'hard' && moves.length > 1 ? searchMove(view, moves, random, effort) : at(moves, 0);
};
