// A law is a secret rule that a device can judge by. In its note it reads
//   auto [if CONDITION then CLAUSE else] CLAUSE,   where a clause is   DEMAND [and|or DEMAND].
// Any other note is a free rule, which only its author can judge by.
import { wordsOf } from '../../equipment/words';
import { faceOf, type Card, type Face, type Scale } from './cards';
import { CONDITIONS, DEMANDS, meets, obtains, type Condition, type Demand, type Tail } from './vocabulary';

export interface Clause {
  first: Demand;
  join: 'and' | 'or';
  second: Demand | null;
}

export interface Law {
  exception: { when: Condition; clause: Clause } | null;
  usual: Clause;
}

const CLAUSE = /^(\S+)(?: (and|or) (\S+))?$/;
const LAW = /^auto (?:if (\S+) then (.+) else )?(.+)$/;
const LONGEST_LAW = 120;
const FREE = 'free ';

function named<Name extends string>(names: Name[], word: string | undefined): Name | undefined {
  return names.find((name) => name.toLowerCase() === word);
}

function parseClause(text = ''): Clause | undefined {
  const [, one, join, other] = CLAUSE.exec(text) ?? [];
  const [first, second] = [named(DEMANDS, one), join ? named(DEMANDS, other) : null];
  return first && second !== undefined ? { first, join: join === 'or' ? 'or' : 'and', second } : undefined;
}

/** A note can hold anything at all, so this takes any text. */
export function parseLaw(note: string): Law | undefined {
  if (note.length > LONGEST_LAW) return undefined;
  const [, condition, special, otherwise] = LAW.exec(wordsOf(note).join(' ')) ?? [];
  const usual = parseClause(otherwise);
  if (condition === undefined) return usual && { exception: null, usual };
  const [when, clause] = [named(CONDITIONS, condition), parseClause(special)];
  return usual && when && clause && { exception: { when, clause }, usual };
}

const formatClause = ({ first, join, second }: Clause): string =>
  second ? `${first} ${join} ${second}` : first;

/** All are padded to one length, since the size of a note's box would tell a simple law from an involved one. */
export function lawNote({ exception, usual }: Law): string {
  const opening = exception ? `if ${exception.when} then ${formatClause(exception.clause)} else ` : '';
  return `auto ${opening}${formatClause(usual)}`.padEnd(LONGEST_LAW);
}

export const freeNote = (words: string): string => `${FREE}${words}`;
export const freeWords = (note: string): string => (note.startsWith(FREE) ? note.slice(FREE.length) : note);

/** The tail once a card has joined the main line. A law looks past wilds. */
export function extend(tail: Tail, face: Face | undefined): Tail {
  return face ? { last: face, before: tail.last, length: tail.length + 1 } : tail;
}

export function tailOf([starter = '', ...rest]: readonly Card[], scale: Scale): Tail {
  const first = faceOf(starter, scale);
  if (!first) throw new Error('A main line starts with a card that is not wild');
  const start: Tail = { last: first, before: first, length: 1 };
  return rest.reduce((tail, card) => extend(tail, faceOf(card, scale)), start);
}

/** Whether one card may come next. A wild always may. */
export function allows({ exception, usual }: Law, tail: Tail, face: Face | undefined): boolean {
  if (!face) return true;
  const { first, join, second } = exception && obtains(exception.when, tail) ? exception.clause : usual;
  const met = meets(first, face, tail);
  if (!second) return met;
  return join === 'and' ? met && meets(second, face, tail) : met || meets(second, face, tail);
}

/** A string is right only if each card is, coming after those before it. */
export function allowsString(law: Law, start: Tail, faces: readonly (Face | undefined)[]): boolean {
  let tail = start;
  for (const face of faces) {
    if (!allows(law, tail, face)) return false;
    tail = extend(tail, face);
  }
  return true;
}
