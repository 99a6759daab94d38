import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at, range } from '../../engine/lists';
import { drawWith } from '../../equipment/search/odds';
import { searchedNumber } from './lookahead';
import { prospectsOf } from './prospects';
import type { Mediocrity, View } from './shapes';
import { guessPicks, meritsOf, numbersWeighed, steering } from './weighing';

/** How many rounds `medium` imagines, and how many endings after each scorer. */
const GUESSES = 40;
const ENDINGS = 120;
/** Bots that all took the best number would keep tying, so any with this much merit may be drawn. */
const GOOD_ENOUGH = 0.6;

function weighedNumber(view: View, me: Seat, random: Random): number {
  const numbers = numbersWeighed(view);
  const guesses = range(GUESSES).map(() => guessPicks(view, random));
  const merits = meritsOf(numbers, me, guesses, prospectsOf(view, ENDINGS, random));
  return random.pick(numbers.filter((_, index) => at(merits, index) >= GOOD_ENOUGH));
}

export const bot: Bot<Mediocrity> = (view, level, random, _notes, effort) => {
  const { viewer, highest, scores, playing } = view;
  if (level === 'random' || viewer === null || !playing.includes(viewer))
    return { type: 'pick', number: 1 + random.random(highest) };
  const choose = {
    easy: () => 1 + drawWith(steering(at(scores, viewer), highest), random),
    medium: () => weighedNumber(view, viewer, random),
    hard: () => searchedNumber(view, viewer, random, effort),
  };
  return { type: 'pick', number: choose[level]() };
};
