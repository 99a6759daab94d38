// The notes of a round: how each is written, and how the Brainiac's device reads them back.
import type { Seat } from '../../engine/game';
import type { Note, Notes } from '../../engine/notes';
import { padded } from '../../equipment/padding';
import { tidyLine } from '../../equipment/words';
import type { Key, Round } from './shapes';

export const LONGEST_WORD = 30;
export const LONGEST_DEFINITION = 140;
export const DEFAULT_WORD = { word: 'ing', meaning: 'a low-lying meadow or pasture beside a river' };

export const truthId = (round: number): string => `truth-${round}`;
export const keyId = (round: number): string => `key-${round}`;
export const bluffId = (round: number, seat: Seat): string => `bluff-${round}-${seat}`;

/** Every note is the same size, or its length would match a Bluffer to an entry in the list. */
export function noteOf(id: string, to: Seat[], text: string): Note {
  return { id, to, text: padded(tidyLine(text), LONGEST_DEFINITION) };
}

/** The one style of every entry, so that capitals and full stops give nothing away. */
export function styled(text: string): string {
  const letters = Array.from(tidyLine(text).toLowerCase()).slice(0, LONGEST_DEFINITION);
  return letters.join('').replace(/[ .!…;,]+$/, '');
}

/** Counted from 1, as the list is shown, with a dash for a seat that has no entry. */
export function writeKey(key: Key): string {
  return key.map((entry) => (entry === null ? '-' : entry + 1)).join(' ');
}

export function readKey(text: string): Key {
  return tidyLine(text)
    .split(' ')
    .map((entry) => (/^[1-9]\d?$/.test(entry) ? Number(entry) - 1 : null));
}

export interface Bluff {
  seat: Seat;
  text: string;
}

export interface Papers {
  truth: string;
  /** Styled, in seat order, and without blanks. */
  bluffs: Bluff[];
}

/** The notes that hold the round's definitions. */
export function paperIds({ number, defaulted, submitted }: Round): string[] {
  return [...(defaulted ? [] : [truthId(number)]), ...submitted.map((seat) => bluffId(number, seat))];
}

/** Gives nothing if a note can't be read, as when the Brainiac's seat has changed hands. */
export function readPapers(round: Round, notes: Notes): Papers | undefined {
  if (paperIds(round).some((id) => notes[id] === undefined)) return undefined;
  const read = (id: string): string => styled(notes[id] ?? '');
  return {
    truth: round.defaulted ? DEFAULT_WORD.meaning : read(truthId(round.number)),
    bluffs: round.bluffers
      .filter((seat) => round.submitted.includes(seat))
      .map((seat) => ({ seat, text: read(bluffId(round.number, seat)) }))
      .filter(({ text }) => text !== ''),
  };
}
