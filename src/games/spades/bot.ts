import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import type { Card } from '../../equipment/cards';
import { chooseBid, daresBlind, expectedTricks, nilChance } from './bidding';
import { choices, inTheDark, isDecided } from './legal';
import type { Spades, View } from './shapes';
import { best, chooseCard, simpleCard, strength } from './tactics';
import { partnerOf } from './teams';

/** The Blind Nil bidder sheds their greatest danger, and gets back their partner's safest card. */
function chooseGift({ hand, bids }: View, me: Seat): Card {
  if (bids[me] !== 'blind') return best(hand, (card) => -strength(card));
  return best(hand, (card) => nilChance(hand.filter((kept) => kept !== card)) + strength(card) / 1000);
}

export const bot: Bot<Spades> = (view, level, random) => {
  const { seat: me, phase, hand } = view;
  if (me === null) throw new Error('A bot needs a seat');
  if (view.conceded[partnerOf(me)]) return { type: 'concede' };
  if (level === 'random') return random.pick(choices(view));

  const easy = level === 'easy';
  if (phase === 'bidding') {
    if (inTheDark(view)) return { type: !easy && daresBlind(view, me) ? 'blind' : 'look' };
    return {
      type: 'bid',
      tricks: easy ? Math.max(2, Math.floor(expectedTricks(hand))) : chooseBid(view, me),
    };
  }
  if (phase === 'exchanging') return { type: 'give', card: chooseGift(view, me) };
  if (hand.length > 1 && isDecided(view)) return { type: 'finish' };
  return { type: 'play', card: easy ? simpleCard(view, me) : chooseCard(view, me) };
};
