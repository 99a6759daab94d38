import { at } from '../../engine/lists';
import { heightOf, type Card } from '../../equipment/cards';
import { trickAt, tricksFinished } from '../../equipment/trick-history';
import { beats, winningCard } from '../../equipment/tricks';
import { playableCards } from './legal';
import { QUEEN } from './scoring';
import { PASS_SIZE, type Move, type View } from './shapes';

/** The queen of spades, then the rest from high to low. */
function worstFirst(cards: readonly Card[]): Card[] {
  const danger = (card: Card): number => (card === QUEEN ? Number.MAX_SAFE_INTEGER : heightOf(card));
  return [...cards].sort((first, second) => danger(second) - danger(first));
}

/**
 * The move made for a player whose time runs out: pass the worst cards, play the worst card that can't take
 * the trick, and failing that the lowest. Logs replay through it, so a change needs a new rules version.
 */
export function automaticMove(view: View): Move {
  if (view.phase === 'passing') return { type: 'pass', cards: worstFirst(view.hand).slice(0, PASS_SIZE) };
  const playable = worstFirst(playableCards(view.hand, view.played));
  const { cards } = trickAt(view, tricksFinished(view));
  const loser = playable.find((card) => cards.length > 0 && !beats(card, winningCard(cards)));
  return { type: 'play', card: loser ?? at(playable, playable.length - 1) };
}
