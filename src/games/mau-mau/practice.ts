import type { Practice } from '../../engine/lesson';
import { playableCards, powerOf } from './legal';
import type { MauMau, View } from './shapes';

const isPlain = ({ stage, penalty }: View): boolean => stage === 'play' && penalty === 0;

export const practice = {
  players: 3,
  cues: {
    penalty: ({ penalty }) => penalty > 0,
    wish: ({ stage }) => stage === 'wish',
    drawn: ({ stage }) => stage === 'drawn',
    wished: ({ wish }) => wish !== null,
    draw: (view) => isPlain(view) && playableCards(view).length === 0,
    match: (view) =>
      isPlain(view) &&
      view.wish === null &&
      playableCards(view).some((card) => powerOf(view.house, card) !== 'wish'),
    special: (view) => isPlain(view) && playableCards(view).some((card) => powerOf(view.house, card)),
  },
} satisfies Practice<MauMau>;
