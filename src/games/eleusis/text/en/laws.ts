import type { Deck } from '../../cards';
import { freeWords, parseLaw, type Clause, type Law } from '../../law';
import { isPattern, suitIn, type Condition, type Demand, type PatternName } from '../../vocabulary';
import { suits } from './cards';

/** Each follows "a card that is". */
const DEMANDS: Record<Exclude<Demand, `suit-${string}`>, string> = {
  live: 'red or green',
  dead: 'blue or black',
  warm: 'red or black',
  cool: 'blue or green',
  sky: 'red or blue',
  earth: 'black or green',
  odd: 'odd',
  even: 'even',
  high: 'worth 8 or more',
  low: 'worth 7 or less',
  court: 'a court card',
  pip: 'not a court card',
  prime: 'prime',
  'not-prime': 'not prime',
  triple: 'a multiple of 3',
  'same-colour': 'the same colour as the last',
  'other-colour': 'a different colour from the last',
  'same-suit': 'the same suit as the last',
  'other-suit': 'a different suit from the last',
  'next-suit': 'of the next suit in order, going round',
  'same-parity': 'odd after odd, even after even',
  'other-parity': 'odd after even, even after odd',
  'same-value': 'the same value as the last',
  higher: 'higher than the last',
  lower: 'lower than the last',
  near: 'within 2 of the last',
  far: 'at least 4 away from the last',
  climb: '1 to 4 ranks up from the last, going round',
  descend: '1 to 4 ranks down from the last, going round',
  'sum-triple': 'a multiple of 3 when added to the last',
  'echo-colour': 'the same colour as the last but one',
  'shun-colour': 'a different colour from the last but one',
  'shun-parity': 'odd if the last but one is even, even if it is odd',
  'fresh-suit': 'a different suit from each of the last two',
};

const PATTERNS: Record<PatternName, string> = {
  'odd-length': 'the main line has an odd number of cards',
  'third-card': 'the main line has 3, 6, 9… cards',
  'colour-pair': 'the last two cards are the same colour',
  rising: 'the last card is higher than the one before',
};

export function describeDemand(demand: Demand, deck: Deck): string {
  if (deck === 'standard' && (demand === 'live' || demand === 'dead'))
    return demand === 'live' ? 'red' : 'black';
  const suit = suitIn(demand);
  return suit ? `one of the ${suits[suit]}` : DEMANDS[demand as keyof typeof DEMANDS];
}

export function describeCondition(condition: Condition, deck: Deck): string {
  return isPattern(condition) ? PATTERNS[condition] : `the last card is ${describeDemand(condition, deck)}`;
}

function describeClause({ first, join, second }: Clause, deck: Deck): string {
  const rest = second
    ? `, ${join === 'and' ? 'and is also' : 'or else is'} ${describeDemand(second, deck)}`
    : '';
  return `a card that is ${describeDemand(first, deck)}${rest}`;
}

export function describeLaw({ exception, usual }: Law, deck: Deck): string {
  if (!exception) return `Play ${describeClause(usual, deck)}.`;
  const [when, then] = [describeCondition(exception.when, deck), describeClause(exception.clause, deck)];
  return `If ${when}, play ${then}. Otherwise play ${describeClause(usual, deck)}.`;
}

/** A note that is not a law is shown as its author wrote it. */
export function describeNote(note: string, deck: Deck): string {
  const law = parseLaw(note);
  return law ? describeLaw(law, deck) : freeWords(note);
}
