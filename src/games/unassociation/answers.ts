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

/** Two words count as one if most of those who wrote neither, and have a view of both, say so. */
function areOne(round: Round, ballots: SeatMove<Ballot>[], word: string, other: string): boolean {
  if (word === other) return true;
  const merging = ballots.filter(({ move }) =>
    move.same.some((pair) => pair.includes(word) && pair.includes(other)),
  );
  if (merging.length === 0) return false;
  const authors = [...authorsOf(round, word), ...authorsOf(round, other)];
  const cast = ballots.filter(
    (ballot) =>
      !authors.includes(ballot.seat) &&
      (merging.includes(ballot) || !ballot.move.unsure.some((unsure) => unsure === word || unsure === other)),
  );
  return 2 * cast.filter((ballot) => merging.includes(ballot)).length > cast.length;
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
    const shared = found.some((other) => other !== own && areOne(round, ballots, own.word, other.word));
    return shared || players.length === 2 ? 1 : 2;
  });
}
