// How words are compared, how ballots are counted, and what a round scores.
import type { Seat, SeatMove } from '../../engine/game';
import { lengthOf, tidyWord } from '../../equipment/words';
import type { Ballot, Round, State } from './shapes';

export const LONGEST_WORD = 30;
export const PENALTY = -3;
const POINTS_A_PLAYER = 5;

/** Case and spacing don't matter. */
export function plainWord(typed: string): string {
  return tidyWord(typed).replace(/[ '-]/g, '');
}

export function isWord(word: string): boolean {
  return /^\p{L}[\p{L}\p{M}]*$/u.test(word) && lengthOf(word) <= LONGEST_WORD && word === plainWord(word);
}

export function targetOf({ players, ceiling }: State): number {
  return Math.min(POINTS_A_PLAYER * players.length, ceiling);
}

/** The different answers, in alphabetical order. */
export function wordsIn({ answers }: Round): string[] {
  return [...new Set(answers.map(({ word }) => word))].sort();
}

export function authorsOf({ answers }: Round, word: string): Seat[] {
  return answers.filter((answer) => answer.word === word).map(({ seat }) => seat);
}

/** Nobody has a say on their own word, and a tie accepts. */
export function acceptedWords(round: Round, ballots: SeatMove<Ballot>[]): string[] {
  return wordsIn(round).filter((word) => {
    const authors = authorsOf(round, word);
    const cast = ballots.filter(({ seat, move }) => !authors.includes(seat) && !move.unsure.includes(word));
    return 2 * cast.filter(({ move }) => move.rejected.includes(word)).length <= cast.length;
  });
}

/** Those of the Confused who gave a word. Merging it with another can cost them a point, and the Linker nothing. */
export function findersOf(round: Round, word: string): Seat[] {
  return authorsOf(round, word).filter((seat) => seat !== round.linker);
}

/** A word and all that a ballot merges with it, directly or by way of a third form. */
function formsOf({ same }: Ballot, word: string): Set<string> {
  const forms = new Set([word]);
  for (const form of forms)
    for (const pair of same) if (pair.includes(form)) for (const other of pair) forms.add(other);
  return forms;
}

/** Whether a word counts as one with any of the others. That takes most of those who found neither, and have a view of both. */
function isShared(round: Round, ballots: SeatMove<Ballot>[], word: string, others: string[]): boolean {
  const views = ballots.map(({ seat, move }) => ({ seat, unsure: move.unsure, forms: formsOf(move, word) }));
  return others.some((other) => {
    if (other === word) return true;
    const finders = [...findersOf(round, word), ...findersOf(round, other)];
    const cast = views.filter(
      ({ seat, unsure, forms }) =>
        !finders.includes(seat) && (forms.has(other) || !(unsure.includes(word) || unsure.includes(other))),
    );
    return 2 * cast.filter(({ forms }) => forms.has(other)).length > cast.length;
  });
}

/** Section IV's scoring, by seat. */
export function pointsFor(
  { round, players, scores }: State,
  accepted: string[],
  ballots: SeatMove<Ballot>[],
): number[] {
  const good = round.answers.filter(({ word }) => accepted.includes(word));
  const found = good.filter(({ seat }) => seat !== round.linker);
  return scores.map((_, seat) => {
    const own = good.find((answer) => answer.seat === seat);
    if (seat === round.linker) return found.length > 0 ? 0 : own ? players.length - 1 : PENALTY;
    if (!own) return 0;
    const others = found.filter((other) => other !== own).map(({ word }) => word);
    return players.length === 2 || isShared(round, ballots, own.word, others) ? 1 : 2;
  });
}
