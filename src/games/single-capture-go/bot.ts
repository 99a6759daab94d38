import type { Bot } from '../../engine/kit';
import { Field, type Spot } from './field';
import { openSquares } from './groups';
import { searchedSpot } from './lookahead';
import type { CaptureGo } from './shapes';
import { bestSpot, collisionOf, WHIM, zealOn } from './weighing';

/** A beginner looks only to their own letters, and not closely. */
const EASY_WHIM = 2.5;
const GIVING_WAY = 4;

export const bot: Bot<CaptureGo> = (view, level, random, _notes, effort) => {
  const { viewer, board, alive } = view;
  if (level === 'random' || viewer === null || !alive.includes(viewer))
    return { type: 'play', ...random.pick(openSquares(board)) };
  const field = new Field(board, alive);
  if (level === 'hard')
    return { type: 'play', ...field.squareOf(searchedSpot(view, field, viewer, random, effort)) };

  // Two bots that want one square would collide there until the count, so each soon gives way.
  const shunned = view.unchanged > 0 || random.random(2) === 0 ? collisionOf(view, field, viewer) : undefined;
  const [zeal, most] = level === 'easy' ? [0, EASY_WHIM] : [zealOn(field), WHIM];
  const whim = (spot: Spot): number =>
    (most * random.random(1000)) / 1000 - (spot === shunned ? GIVING_WAY : 0);
  return { type: 'play', ...field.squareOf(bestSpot(field, viewer, field.openSpots(), zeal, whim)) };
};
