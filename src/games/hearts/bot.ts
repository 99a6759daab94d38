import type { Random } from '../../engine/chance';
import type { Bot } from '../../engine/kit';
import { heightOf, type Card } from '../../equipment/cards';
import { cardOf, codeOf, masksOf } from '../../equipment/search/masks';
import { tableOf } from '../../equipment/search/trick-table';
import { choosePass } from './discards';
import { playableCards } from './legal';
import { queenHolder, searchCard } from './lookahead';
import { PASS_SIZE, type Hearts, type Move, type View } from './shapes';
import { TRICK_RULES } from './table';
import { chooseCard } from './tactics';

function randomMove({ phase, hand, played }: View, random: Random): Move {
  if (phase === 'passing') return { type: 'pass', cards: random.shuffle(hand).slice(0, PASS_SIZE) };
  return { type: 'play', card: random.pick(playableCards(hand, played)) };
}

/** A beginner's idea of the game: give away high cards, and always play low. */
function naiveMove({ phase, hand, played }: View): Move {
  if (phase !== 'passing') {
    const lower = (low: Card, card: Card): Card => (heightOf(card) < heightOf(low) ? card : low);
    return { type: 'play', card: playableCards(hand, played).reduce(lower) };
  }
  const highestFirst = [...hand].sort((first, second) => heightOf(second) - heightOf(first));
  return { type: 'pass', cards: highestFirst.slice(0, PASS_SIZE) };
}

export const bot: Bot<Hearts> = (view, level, random, _notes, effort) => {
  const { seat: me } = view;
  if (me === null) throw new Error('A bot needs the view of a seat');
  if (level === 'random') return randomMove(view, random);
  if (level === 'easy') return naiveMove(view);
  // Searching among passes did no better than the rule of thumb, so `hard` passes by that too.
  if (view.phase === 'passing')
    return { type: 'pass', cards: choosePass(masksOf(view.hand.map(codeOf))).map(cardOf) };
  const card =
    level === 'hard'
      ? searchCard(view, me, random, effort)
      : chooseCard(tableOf(TRICK_RULES, view, me), queenHolder(view, me));
  return { type: 'play', card: cardOf(card) };
};
