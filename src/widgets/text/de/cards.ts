import { rankOf, type Card, type Pattern, type Rank, type Suit } from '../../../equipment/cards';
import { cardNames, type CardNames } from '../card-names';
import type * as english from '../en/cards';

const suits: Record<Suit, string> = { C: 'Kreuz', D: 'Karo', S: 'Pik', H: 'Herz' };

const ranks: Record<Rank, string> = {
  2: 'Zwei',
  3: 'Drei',
  4: 'Vier',
  5: 'Fünf',
  6: 'Sechs',
  7: 'Sieben',
  8: 'Acht',
  9: 'Neun',
  10: 'Zehn',
  J: 'Bube',
  Q: 'Dame',
  K: 'König',
  A: 'Ass',
};

const join = (rank: string, suit: string): string => `${suit}-${rank}`;

const patterns: Record<Pattern, CardNames> = {
  french: cardNames({ suits, ranks }, join),
  german: cardNames(
    {
      suits: { C: 'Eichel', D: 'Schellen', S: 'Blatt', H: 'Herz' },
      ranks: { ...ranks, J: 'Unter', Q: 'Ober' },
    },
    join,
  ),
};

/** A card with its article, as the object of a sentence: "den Herz-Buben". */
export function theCard(card: Card, pattern: Pattern = 'french'): string {
  const { cardInSentence, ranks: named } = patterns[pattern];
  const [name, rank] = [cardInSentence(card), named[rankOf(card)]];
  if (rank === 'Bube') return `den ${name}n`;
  if (rank === 'Ass') return `das ${name}`;
  return `${['König', 'Unter', 'Ober'].includes(rank) ? 'den' : 'die'} ${name}`;
}

export const text: typeof english.text = {
  ...patterns.french,
  patterns,
  copies: (count) => `×${count}`,
  faceDown: 'Verdeckte Karte',
  hand: 'Deine Karten',
  marked: 'Neu',
  holding: (count) => (count === 1 ? 'Hat 1 Karte' : `Hat ${count} Karten`),
  trick: {
    label: 'Der Stich',
    playedBy: (name) => `Gespielt von ${name}`,
    last: 'Letzter Stich',
    led: 'Anspiel',
  },
  sheet: { hand: 'Runde', total: 'Summe', winner: 'Sieg' },
  recap: { dismiss: 'Weiter', putAway: 'Punkte ausblenden' },
  seat: {
    bot: 'Bot',
    toMove: 'Am Zug',
    sealed: 'Hat gezogen',
    leader: 'In Führung',
    score: 'Punkte',
    presence: { reconnecting: 'Verbindet sich', away: 'Abwesend' },
  },
};
