import type { Practice } from '../../engine/lesson';
import { suitOf } from '../../equipment/cards';
import { holdsSuit, winningCard } from '../../equipment/tricks';
import { isSpade, onTable } from './legal';
import { teamBid, teamTricks, tricksTaken } from './scoring';
import { TRUMPS, type Spades, type View } from './shapes';
import { teamOf } from './teams';

function canFollow({ hand, played }: View): boolean {
  const [led] = onTable(played);
  return led !== undefined && holdsSuit(hand, suitOf(led));
}

export const practice = {
  options: { target: 200 },
  cues: {
    bid: ({ phase }) => phase === 'bidding',
    partner: ({ played }) => {
      const trick = onTable(played);
      return trick.length > 1 && winningCard(trick, TRUMPS) === trick.at(-2);
    },
    trump: (view) => onTable(view.played).length > 0 && !canFollow(view) && view.hand.some(isSpade),
    follow: canFollow,
    lead: ({ phase, played }) => phase === 'playing' && onTable(played).length === 0 && !played.some(isSpade),
    made: (view, me) =>
      view.phase === 'playing' &&
      view.played.length > 0 &&
      teamTricks(tricksTaken(view), teamOf(me)) >= teamBid(view.bids, teamOf(me)),
  },
  enough: ({ sheet }) => sheet.length > 0,
} satisfies Practice<Spades>;
