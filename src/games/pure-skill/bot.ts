import type { Random } from '../../engine/chance';
import type { Bot } from '../../engine/kit';
import { at } from '../../engine/lists';
import { type Card, rankOf } from '../../equipment/cards';
import { drawWith } from '../../equipment/search/odds';
import { countedOdds } from './counting';
import { searchedBid } from './lookahead';
import type { PureSkill } from './shapes';
import { valueOf } from './values';

/** A beginner's bid: about what the prize is worth, with no thought for the others' cards. */
function naiveBid(pack: readonly Card[], prize: Card, random: Random): Card {
  const aim = valueOf(prize) + random.random(5) - 2;
  const miss = (card: Card): number => Math.abs(valueOf(card) - aim);
  return pack.reduce((nearest, card) => (miss(card) < miss(nearest) ? card : nearest));
}

export const bot: Bot<PureSkill> = (view, level, random, _notes, effort) => {
  const { viewer, prize } = view;
  if (viewer === null || !prize) throw new Error('The bot was not asked for a bid');
  const { pack } = at(view.bidders, viewer);
  const choose = {
    random: () => random.pick(pack),
    easy: () => naiveBid(pack, prize, random),
    medium: () => at(pack, drawWith(countedOdds(view, viewer, prize), random)),
    hard: () => at(pack, searchedBid(view, viewer, prize, random, effort)),
  };
  return { type: 'bid', rank: rankOf(choose[level]()) };
};
