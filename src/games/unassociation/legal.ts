import * as v from 'valibot';
import type { Refusal } from '../../engine/game';
import { type Note, type Notes, noteSchema, opensSchema } from '../../engine/notes';
import { dictionary } from '../../equipment/dictionary';
import { padded } from '../../equipment/padding';
import { isWord, LONGEST_WORD, plainWord, wordsIn } from './answers';
import type { Move, Round, Unassociation, View } from './shapes';

type Verdict = Refusal<Unassociation['refusal']> | undefined;

const wordsSchema = v.array(v.string());

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('start'), word: v.string() }),
  v.object({ type: v.literal('pose'), word: v.string(), note: noteSchema }),
  v.object({ type: v.literal('vet'), direct: v.boolean() }),
  v.object({ type: v.literal('guess'), word: v.nullable(v.string()) }),
  v.object({ type: v.literal('open'), opens: opensSchema }),
  v.object({
    type: v.literal('rule'),
    rejected: wordsSchema,
    unsure: wordsSchema,
    same: v.array(v.tuple([v.string(), v.string()])),
  }),
]);

/** A round's first try is numbered as `3.1`, and the one after a word is sent back as `3.2`. */
export const attemptOf = ({ number, sentBack }: Round): string => `${number}.${sentBack.length + 1}`;
export const linkId = (attempt: string): string => `link-${attempt}`;

/** Padded, so that the note's size does not tell how long the link is. */
export const linkText = (link: string): string => padded(plainWord(link), LONGEST_WORD);

export function poseMove(attempt: string, word: string, link: string): Move {
  return { type: 'pose', word: plainWord(word), note: { id: linkId(attempt), to: [], text: linkText(link) } };
}

/** Opens nothing if the seat has changed hands since the link was noted. */
export function openMove(round: Round, notes: Notes): Move {
  const id = linkId(attemptOf(round));
  const text = notes[id];
  return { type: 'open', opens: text === undefined ? [] : [{ id, text }] };
}

export function isAsked({ viewer, owing }: View): boolean {
  return viewer !== null && owing.includes(viewer);
}

/** Whether a word can stand beside those already in play. */
export function checkWord(word: string, inPlay: string[]): Verdict {
  if (!isWord(word)) return { code: 'badWord' };
  return inPlay.includes(word) ? { code: 'inPlay' } : undefined;
}

function checkPose(round: Round, word: string, { id, to, text }: Note): Verdict {
  if (id !== linkId(attemptOf(round)) || to.length > 0) return { code: 'wrongNote' };
  if (round.sentBack.includes(word)) return { code: 'sentBack' };
  return (
    checkWord(word, [round.from]) ?? (text === null ? undefined : checkWord(text.trim(), [round.from, word]))
  );
}

export function check(view: View, move: Move): Verdict {
  const { round } = view;
  if (!isAsked(view) || move.type !== view.phase) return { code: 'notNow' };
  switch (move.type) {
    case 'start':
      return dictionary.has(move.word) ? undefined : { code: 'notInDictionary' };
    case 'pose':
      return checkPose(round, move.word, move.note);
    case 'vet':
      return undefined;
    case 'guess':
      return move.word === null ? undefined : checkWord(move.word, [round.from, round.to]);
    case 'open':
      return move.opens.every(({ id }) => id === linkId(attemptOf(round)))
        ? undefined
        : { code: 'wrongNote' };
    case 'rule': {
      const answers = wordsIn(round);
      const named = [...move.rejected, ...move.unsure, ...move.same.flat()];
      return named.every((word) => answers.includes(word)) ? undefined : { code: 'noSuchAnswer' };
    }
  }
}
