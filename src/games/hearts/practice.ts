import type { Practice } from '../../engine/lesson';
import { at } from '../../engine/lists';
import { suitOf, type Card } from '../../equipment/cards';
import { holdsSuit } from '../../equipment/tricks';
import { heartsBroken, penaltiesTaken } from './history';
import { isHeart } from './scoring';
import { SEATS, type Hearts, type View } from './shapes';

const onTable = ({ played }: View): Card[] => played.slice(played.length - (played.length % SEATS));

function canFollow(view: View): boolean {
  const [led] = onTable(view);
  return led !== undefined && holdsSuit(view.hand, suitOf(led));
}

export const practice = {
  options: { target: 50 },
  cues: {
    pass: ({ phase }) => phase === 'passing',
    open: ({ phase, played }) => phase === 'playing' && played.length === 0,
    queen: (view) => onTable(view).includes('QS') && canFollow(view),
    discard: (view) => view.played.length > SEATS && onTable(view).length > 0 && !canFollow(view),
    follow: canFollow,
    lead: (view) =>
      view.played.length > 0 &&
      onTable(view).length === 0 &&
      !heartsBroken(view.played) &&
      !view.hand.every(isHeart),
    broken: (view) => onTable(view).length === 0 && heartsBroken(view.played),
    points: (view, me) => view.phase === 'playing' && at(penaltiesTaken(view), me).length > 0,
  },
  enough: ({ sheet }) => sheet.length > 0,
} satisfies Practice<Hearts>;
