// Which sentence applies, whatever the language.
import { at } from '../../../engine/lists';
import { RANKS, suitOf, type Card, type Pattern, type Suit } from '../../../equipment/cards';
import { playableCards, powerOf, topOf } from '../legal';
import { OFF } from '../options';
import type { Move, View } from '../shapes';

interface Asks {
  wish: string;
  drawn: Record<'fits' | 'misfits', string>;
  punished: Record<'fits' | 'misfits', string>;
  draw: string;
  answerPenalty: (top: Card, penalty: number, pattern: Pattern) => string;
  takePenalty: (penalty: number) => string;
  followWish: (suit: Suit, pattern: Pattern) => string;
  onlyWild: (wild: Card, pattern: Pattern) => string;
  match: (suit: Suit, top: Card, pattern: Pattern) => string;
}

export function asking(asks: Asks): (view: View) => string {
  return (view) => {
    const { house, stage, penalty, wish } = view;
    const { pattern } = house;
    const top = topOf(view.pile);
    const playable = playableCards(view);
    const canPlay = playable.length > 0;
    if (stage === 'wish') return asks.wish;
    if (stage === 'drawn' || stage === 'punished') return asks[stage][canPlay ? 'fits' : 'misfits'];
    if (penalty > 0) return canPlay ? asks.answerPenalty(top, penalty, pattern) : asks.takePenalty(penalty);
    if (!canPlay) return asks.draw;
    const suit = wish ?? suitOf(top);
    if (powerOf(house, top) === 'wish') return asks.followWish(suit, pattern);
    if (playable.every((card) => powerOf(house, card) === 'wish'))
      return asks.onlyWild(at(playable, 0), pattern);
    return asks.match(suit, top, pattern);
  };
}

interface Replies extends Record<'alwaysOn' | 'noGame' | 'tipsOff' | 'noTip', string> {
  tip: (move: Move, view: View) => string;
  held: (hand: Card[], pattern: Pattern) => string;
  onTop: (top: Card, wish: Suit | null, pattern: Pattern) => string;
}

export function replying(
  replies: Replies,
): (topic: string, view: View | undefined, tip: Move | undefined) => string {
  return (topic, view, tip) => {
    if (topic === 'alwaysOn') return replies.alwaysOn;
    if (!view) return replies.noGame;
    const { house, hand, pile, wish } = view;
    if (topic === 'tip') {
      if (!house.tips) return replies.tipsOff;
      return tip ? replies.tip(tip, view) : replies.noTip;
    }
    const onTop = replies.onTop(topOf(pile), wish, house.pattern);
    return hand.length > 0 ? `${replies.held(hand, house.pattern)} ${onTop}` : onTop;
  };
}

/** The choices of an option that gives a power to a rank, or to `none`. */
export const rankChoices = (none: string): Record<string, string> => ({
  ...Object.fromEntries(RANKS.map((rank) => [rank, rank])),
  [OFF]: none,
});
