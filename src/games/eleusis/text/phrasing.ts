// Which sentence applies, whatever the language.
import { faceOf, type Card, type Deck, type Face, type Suit } from '../cards';
import { freeWords, parseLaw, type Clause, type Law } from '../law';
import type { View } from '../shapes';
import { isPattern, suitIn, type Condition, type Demand, type PatternName } from '../vocabulary';

type Asks = Record<
  | 'devising'
  | 'opening'
  | 'review'
  | 'voting'
  | 'done'
  | 'hint'
  | 'judgeNoPlay'
  | 'judge'
  | 'suddenDeath'
  | 'play',
  string
>;

export function asking(asks: Asks): (view: View) => string {
  return ({ phase, seat, deus, pending, suddenDeath }) => {
    if (
      phase === 'devising' ||
      phase === 'opening' ||
      phase === 'review' ||
      phase === 'voting' ||
      phase === 'done'
    )
      return asks[phase];
    if (seat === deus && phase !== 'judging') return asks.hint;
    if (pending) return pending.noPlay ? asks.judgeNoPlay : asks.judge;
    return suddenDeath ? asks.suddenDeath : asks.play;
  };
}

interface CardWords extends Record<'knave' | 'wild' | 'joker', string> {
  ranks: Record<Face['rank'], string>;
  join: (rank: string, suit: Suit) => string;
}

/** A K is a king in the standard decks, and a knave in the other. */
export function naming({ ranks, knave, wild, joker, join }: CardWords): (card: Card) => string {
  return (card) => {
    const face = faceOf(card);
    if (!face) return card === 'W' ? wild : joker;
    return join(face.rank === 'K' && face.deck === 'eleusis' ? knave : ranks[face.rank], face.suit);
  };
}

type PlainDemand = Exclude<Demand, `suit-${string}`>;

interface LawWords {
  /** Each completes both `clause` and `lastCard`, as do the next two. */
  demands: Record<PlainDemand, string>;
  /** What `live` and `dead` come to in the standard decks. */
  standard: Record<'live' | 'dead', string>;
  ofSuit: (suit: Suit) => string;
  patterns: Record<PatternName, string>;
  lastCard: (demand: string) => string;
  joins: Record<Clause['join'], string>;
  clause: (demands: string) => string;
  always: (clause: string) => string;
  unless: (when: string, then: string, otherwise: string) => string;
}

interface LawText {
  describeDemand: (demand: Demand, deck: Deck) => string;
  describeCondition: (condition: Condition, deck: Deck) => string;
  describeLaw: (law: Law, deck: Deck) => string;
  /** A note that is not a law is shown as its author wrote it. */
  describeNote: (note: string, deck: Deck) => string;
}

export function lawsIn(words: LawWords): LawText {
  function describeDemand(demand: Demand, deck: Deck): string {
    if (deck === 'standard' && (demand === 'live' || demand === 'dead')) return words.standard[demand];
    const suit = suitIn(demand);
    return suit ? words.ofSuit(suit) : words.demands[demand as PlainDemand];
  }

  function describeCondition(condition: Condition, deck: Deck): string {
    return isPattern(condition) ? words.patterns[condition] : words.lastCard(describeDemand(condition, deck));
  }

  function describeClause({ first, join, second }: Clause, deck: Deck): string {
    const rest = second ? `${words.joins[join]}${describeDemand(second, deck)}` : '';
    return words.clause(`${describeDemand(first, deck)}${rest}`);
  }

  function describeLaw({ exception, usual }: Law, deck: Deck): string {
    const otherwise = describeClause(usual, deck);
    if (!exception) return words.always(otherwise);
    return words.unless(
      describeCondition(exception.when, deck),
      describeClause(exception.clause, deck),
      otherwise,
    );
  }

  function describeNote(note: string, deck: Deck): string {
    const law = parseLaw(note);
    return law ? describeLaw(law, deck) : freeWords(note);
  }

  return { describeDemand, describeCondition, describeLaw, describeNote };
}

export const gained = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);
