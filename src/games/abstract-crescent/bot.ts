import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at } from '../../engine/lists';
import { searchedNumber } from './lookahead';
import { isPlaying, lowestPicks } from './numbers';
import type { Crescent, View } from './shapes';
import { candidates, guessRounds, LAPS, LAPS_WEIGHED, worthsOf } from './weighing';

/** How many rounds `medium` imagines. */
const GUESSES = 30;

function weighedNumber(view: View, me: Seat, random: Random): number {
  const numbers = candidates(view, me);
  const worths = worthsOf(view, me, numbers, guessRounds(view, GUESSES, random));
  return at(numbers, worths.indexOf(Math.max(...worths)));
}

export const bot: Bot<Crescent> = (view, level, random, _notes, effort) => {
  const { viewer } = view;
  if (viewer === null || !isPlaying(view, viewer)) return { type: 'rejoin' };
  const choose = {
    random: () => random.pick(lowestPicks(view, viewer, LAPS)),
    easy: () => random.pick(lowestPicks(view, viewer, LAPS_WEIGHED)),
    medium: () => weighedNumber(view, viewer, random),
    hard: () => searchedNumber(view, viewer, random, effort),
  };
  return { type: 'pick', number: choose[level]() };
};
