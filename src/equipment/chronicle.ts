import { at } from '../engine/lists';
import { frozen } from './frozen';

const CHUNK = 128;

/**
 * A list that only grows, such as a long story. It is frozen all through, so a view can share it with the state,
 * and adding to it copies one short chunk however long it is.
 */
export interface Chronicle<Entry> {
  readonly length: number;
  readonly full: readonly (readonly Entry[])[];
  readonly last: readonly Entry[];
}

export const emptyChronicle = <Entry>(): Chronicle<Entry> => frozen({ length: 0, full: [], last: [] });

/** Freezes the entry, so give it nothing that is still to change. */
export function extended<Entry>({ length, full, last }: Chronicle<Entry>, entry: Entry): Chronicle<Entry> {
  const grown = Object.freeze([...last, frozen(entry)]);
  return Object.freeze(
    grown.length < CHUNK
      ? { length: length + 1, full, last: grown }
      : { length: length + 1, full: Object.freeze([...full, grown]), last: Object.freeze([]) },
  );
}

export function entryAt<Entry>({ full, last }: Chronicle<Entry>, index: number): Entry {
  return at(full[Math.floor(index / CHUNK)] ?? last, index % CHUNK);
}

export function entriesOf<Entry>({ full, last }: Chronicle<Entry>): Entry[] {
  return [...full, last].flat();
}
