import * as v from 'valibot';
import type { Refusal, Seat } from '../../engine/game';
import { type Note, noteSchema, opensSchema } from '../../engine/notes';
import { lengthOf, tidyLine } from '../../equipment/words';
import { bluffId, keyId, LONGEST_DEFINITION, LONGEST_WORD, paperIds, styled, truthId } from './papers';
import type { Fictionary, Move, Round, View } from './shapes';

type Verdict = Refusal<Fictionary['refusal']> | undefined;

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('word'), word: v.string(), note: noteSchema }),
  v.object({ type: v.literal('bluff'), note: noteSchema }),
  v.object({
    type: v.literal('list'),
    entries: v.array(v.string()),
    right: v.array(countSchema),
    note: noteSchema,
  }),
  v.object({ type: v.literal('vote'), entry: countSchema }),
  v.object({ type: v.literal('reveal'), opens: opensSchema }),
  v.object({ type: v.literal('default') }),
]);

export function isAsked({ viewer, round }: View): boolean {
  return viewer !== null && round.owing.includes(viewer);
}

export function isWord(word: string): boolean {
  return /^\p{L}[\p{L}\p{M}' -]*$/u.test(word) && lengthOf(word) <= LONGEST_WORD;
}

function isDefinition(text: string): boolean {
  return styled(text) !== '' && lengthOf(tidyLine(text)) <= LONGEST_DEFINITION;
}

/** The notes that step 5 opens. */
export function revealIds(round: Round): string[] {
  return [keyId(round.number), ...paperIds(round)];
}

function checkAddress(note: Note, id: string, to: Seat[]): Verdict {
  return note.id === id && note.to.join() === to.join() ? undefined : { code: 'wrongNote' };
}

function checkDefinition({ text }: Note): Verdict {
  return text === null || isDefinition(text) ? undefined : { code: 'badDefinition' };
}

function checkList({ submitted }: Round, entries: string[], right: Seat[]): Verdict {
  const [least, most] = right.length > 1 ? [0, 0] : [1, 1 + submitted.length - right.length];
  const sound =
    new Set(right).size === right.length &&
    right.every((seat) => submitted.includes(seat)) &&
    entries.length >= least &&
    entries.length <= most &&
    new Set(entries).size === entries.length &&
    entries.every((entry) => lengthOf(entry) <= LONGEST_DEFINITION);
  return sound ? undefined : { code: 'badList' };
}

export function check(view: View, move: Move): Verdict {
  const { viewer, phase, round } = view;
  const fits = move.type === 'default' ? phase === 'list' || phase === 'reveal' : move.type === phase;
  if (viewer === null || !isAsked(view) || !fits) return { code: 'notNow' };
  switch (move.type) {
    case 'word':
      if (!isWord(move.word)) return { code: 'badWord' };
      return checkAddress(move.note, truthId(round.number), []) ?? checkDefinition(move.note);
    case 'bluff':
      return (
        checkAddress(move.note, bluffId(round.number, viewer), [round.brainiac]) ?? checkDefinition(move.note)
      );
    case 'list':
      return checkAddress(move.note, keyId(round.number), []) ?? checkList(round, move.entries, move.right);
    case 'vote':
      return move.entry < round.entries.length ? undefined : { code: 'noSuchEntry' };
    case 'reveal':
      return move.opens.map(({ id }) => id).join() === revealIds(round).join()
        ? undefined
        : { code: 'wrongNote' };
    case 'default':
      return undefined;
  }
}
