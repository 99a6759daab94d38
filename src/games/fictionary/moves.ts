// The moves that write or open notes, made alike by the board, the chat, the bots and the clerk.
import type { Seat } from '../../engine/game';
import type { Notes } from '../../engine/notes';
import { tidyLine } from '../../equipment/words';
import { isAsked, revealIds } from './legal';
import { bluffId, noteOf, readPapers, truthId } from './papers';
import type { Move, View } from './shapes';

export function wordMove(round: number, word: string, meaning: string): Move {
  return { type: 'word', word: tidyLine(word).toLowerCase(), note: noteOf(truthId(round), [], meaning) };
}

export function bluffMove(round: number, seat: Seat, brainiac: Seat, text: string): Move {
  return { type: 'bluff', note: noteOf(bluffId(round, seat), [brainiac], text) };
}

/** The Brainiac's device opens the notes for the scoring, or defaults if it can't read them. */
export function clerk(view: View, notes: Notes): Move | undefined {
  const { phase, round } = view;
  if (!isAsked(view)) return undefined;
  if (phase === 'list') return readPapers(round, notes) ? undefined : { type: 'default' };
  if (phase !== 'reveal') return undefined;
  const ids = revealIds(round);
  const opens = ids.flatMap((id) => (notes[id] === undefined ? [] : { id, text: notes[id] }));
  return opens.length === ids.length ? { type: 'reveal', opens } : { type: 'default' };
}
