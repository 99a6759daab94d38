import { rankOf, type Card, type Pattern, type Rank, type Suit } from '../../../equipment/cards';
import { cardNames, type CardNames } from '../card-names';
import type * as english from '../en/cards';

const suits: Record<Suit, string> = { C: 'paus', D: 'ouros', S: 'espadas', H: 'copas' };

const ranks: Record<Rank, string> = {
  2: 'dois',
  3: 'três',
  4: 'quatro',
  5: 'cinco',
  6: 'seis',
  7: 'sete',
  8: 'oito',
  9: 'nove',
  10: 'dez',
  J: 'valete',
  Q: 'dama',
  K: 'rei',
  A: 'ás',
};

const join = (rank: string, suit: string): string => `${rank} de ${suit}`;

const patterns: Record<Pattern, CardNames> = {
  french: cardNames({ suits, ranks }, join),
  german: cardNames(
    {
      suits: { C: 'bolotas', D: 'guizos', S: 'folhas', H: 'corações' },
      ranks: { ...ranks, J: 'Unter', Q: 'Ober' },
    },
    join,
  ),
};

/** A card with its article: "a dama de espadas". */
export function theCard(card: Card, pattern: Pattern = 'french'): string {
  const { cardInSentence, ranks: named } = patterns[pattern];
  return `${named[rankOf(card)] === 'dama' ? 'a' : 'o'} ${cardInSentence(card)}`;
}

export const text: typeof english.text = {
  ...patterns.french,
  patterns,
  copies: (count) => `×${count}`,
  faceDown: 'Carta virada para baixo',
  hand: 'Suas cartas',
  marked: 'Nova',
  holding: (count) => (count === 1 ? 'Tem 1 carta' : `Tem ${count} cartas`),
  trick: {
    label: 'A vaza',
    playedBy: (name) => `Jogada por ${name}`,
    last: 'Última vaza',
    led: 'Saída',
  },
  sheet: { hand: 'Mão', total: 'Total', winner: 'Venceu' },
  recap: { dismiss: 'Continuar', putAway: 'Ocultar o placar' },
  seat: {
    bot: 'Bot',
    toMove: 'Na vez',
    sealed: 'Já jogou',
    leader: 'Na frente',
    score: 'Pontos',
    presence: { reconnecting: 'Reconectando', away: 'Ausente' },
  },
};
