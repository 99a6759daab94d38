import type { Bot } from '../../engine/kit';
import { cardOf } from '../../equipment/search/masks';
import { tableOf } from '../../equipment/search/trick-table';
import { chooseBid, chooseGift, daresBlind, expectedTricks } from './bidding';
import { choices, inTheDark, isDecided } from './legal';
import { searchBid, searchBlind, searchCard } from './lookahead';
import type { Spades } from './shapes';
import { contractOf, TRICK_RULES } from './table';
import { chooseCard, simpleCard } from './tactics';
import { partnerOf } from './teams';

export const bot: Bot<Spades> = (view, level, random, _notes, effort) => {
  const { seat: me, phase, bids } = view;
  if (me === null) throw new Error('A bot needs a seat');
  if (view.conceded[partnerOf(me)]) return { type: 'concede' };
  if (level === 'random') return random.pick(choices(view));

  const easy = level === 'easy';
  const hard = level === 'hard';
  const table = tableOf(TRICK_RULES, view, me);
  if (phase === 'bidding') {
    if (inTheDark(view)) {
      const blind = hard ? searchBlind(view, me, random, effort) : !easy && daresBlind(view, me);
      return { type: blind ? 'blind' : 'look' };
    }
    if (easy) return { type: 'bid', tricks: Math.max(2, Math.floor(expectedTricks(table.hand))) };
    return {
      type: 'bid',
      tricks: hard ? searchBid(view, me, random, effort) : chooseBid(table.hand, bids, me),
    };
  }
  if (phase === 'exchanging')
    return { type: 'give', card: cardOf(chooseGift(table.hand, bids[me] === 'blind')) };
  if (view.hand.length > 1 && isDecided(view)) return { type: 'finish' };
  if (hard) return { type: 'play', card: cardOf(searchCard(view, me, random, effort)) };
  return { type: 'play', card: cardOf((easy ? simpleCard : chooseCard)(table, contractOf(bids))) };
};
