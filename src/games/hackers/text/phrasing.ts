// What is the same in every language.
import type { Card } from '../cards';
import { ownHand } from '../seats';
import type { Step, View } from '../shapes';

export interface CardText {
  name: string;
  /** What it does when it is filed from the hand. */
  filed?: string;
  /** What it does for as long as it is in FILES. */
  lasting?: string;
}

export function describing(
  cards: Record<Card, CardText>,
  words: Record<'filed' | 'lasting' | 'none', string>,
): (card: Card) => string {
  return (card) => {
    const { filed, lasting } = cards[card];
    const parts = [filed && `${words.filed}: ${filed}`, lasting && `${words.lasting}: ${lasting}`];
    return parts.filter(Boolean).join(' ') || words.none;
  };
}

export function asking(
  asks: Record<Step, string>,
  special: Record<'answer' | 'snoop' | 'passOne', string>,
): (view: View) => string {
  return (view) => {
    if (view.seat !== view.asked) return special.answer;
    if (view.step === 'draw' && view.deck === 0) return special.snoop;
    return view.step === 'pass' && ownHand(view).length === 1 ? special.passOne : asks[view.step];
  };
}

/** A refusal's detail may come from a peer, and so may name no step. */
export const askedAt = (asks: Record<Step, string>, detail: string): string | undefined =>
  Object.entries(asks).find(([step]) => step === detail)?.[1];

/** The names of the cards that lie face up, and then the number of the rest. */
export function namesOf(
  faces: readonly (Card | null)[],
  name: (card: Card) => string,
  count: (unseen: number) => string,
): string[] {
  const seen = faces.flatMap((card) => (card ? [name(card)] : []));
  return seen.length < faces.length ? [...seen, count(faces.length - seen.length)] : seen;
}

export const signs = {
  score: (known: number, partial: boolean): string => `${known}${partial ? '+?' : ''}`,
  toLeft: (player: string): string => `◀ ${player}`,
  toRight: (player: string): string => `${player} ▶`,
};
