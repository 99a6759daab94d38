import * as v from 'valibot';
import type { Refusal, Seat, Tagged } from './game';

const idSchema = v.pipe(v.string(), v.maxLength(100));
const seatSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/**
 * A move's `note`: text that only its author and the seats in `to` can read. The game names it, uniquely in the
 * match. `text` is `null` everywhere but on the author's device, so the rules and the referee never have it.
 */
export const noteSchema = v.object({ id: idSchema, to: v.array(seatSchema), text: v.nullable(v.string()) });

/** A move's `opens`: notes that its seat can read and now shows. The engine has checked each text. */
export const opensSchema = v.array(v.object({ id: idSchema, text: v.string() }));

export type Note = v.InferOutput<typeof noteSchema>;
export type Opens = v.InferOutput<typeof opensSchema>;

/** The notes that one seat can read, by id. One is missing if the seat has changed hands since it was written. */
export type Notes = Readonly<Record<string, string | undefined>>;

export interface Noted extends Tagged {
  note?: Note | null;
  opens?: Opens;
}

export function withoutText<Move extends Noted>(move: Move): Move {
  return move.note ? { ...move, note: { ...move.note, text: null } } : move;
}

export function readersOf(author: Seat, { to }: Note): Seat[] {
  return [...new Set([author, ...to])].sort((first, second) => first - second);
}

/** The notes of a match. Where there is no log, and so nobody to keep them from, it holds their texts too. */
export class Notebook {
  readonly pages = new Map<string, { readers: Seat[]; text: string | null }>();
  /** The texts that moves have shown to everyone. */
  readonly opened = new Map<string, string>();

  refusal(seat: Seat, { note, opens = [] }: Noted, seats: number): Refusal<'badNote'> | undefined {
    const badNote = note && (this.pages.has(note.id) || note.to.some((reader) => reader >= seats));
    const badOpening = opens.some(({ id, text }) => {
      const page = this.pages.get(id);
      return !page?.readers.includes(seat) || (page.text !== null && page.text !== text);
    });
    return badNote || badOpening ? { code: 'badNote' } : undefined;
  }

  write(seat: Seat, { note, opens = [] }: Noted): void {
    for (const { id, text } of opens) this.opened.set(id, text);
    if (note) this.pages.set(note.id, { readers: readersOf(seat, note), text: note.text });
  }

  readBy(seat: Seat): Notes {
    const notes: Record<string, string> = {};
    for (const [id, { readers, text }] of this.pages)
      if (text !== null && readers.includes(seat)) notes[id] = text;
    return notes;
  }
}
