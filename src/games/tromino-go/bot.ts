import type { Bot, Level } from '../../engine/kit';
import { at } from '../../engine/lists';
import { Field } from './field';
import { moveFor } from './legal';
import { dueIn, opponentOf, optionsFor } from './placing';
import { type Effort, Search } from './search';
import type { TrominoGo } from './shapes';

/** `easy` takes what it can see, and never asks what the reply will be. */
export const EFFORT: Record<Exclude<Level, 'random'>, Effort> = {
  easy: { depth: 1, budget: 0 },
  medium: { depth: 3, budget: 3000 },
  hard: { depth: 4, budget: 6000 },
};

export const bot: Bot<TrominoGo> = ({ round, points }, level, random) => {
  const due = dueIn(round);
  const offer = at(round.offers, opponentOf(due.seat));
  const field = new Field(round.pieces, level === 'random' ? 1 : EFFORT[level].depth);
  const options = optionsFor(field, due);
  if (options.length === 0) return { type: offer > 0 ? 'accept' : 'pass' };
  if (level === 'random') return moveFor(field, random.pick(options));

  const search = new Search(field, points, EFFORT[level]);
  const { option, value } = search.best(due, random.shuffle(options));
  return offer > 0 && search.worthOfWin(due.seat, offer) >= value
    ? { type: 'accept' }
    : moveFor(field, option);
};
