import * as v from 'valibot';
import { gunzip } from '../../crypto/gzip';
import type { Seat, Viewer } from '../game';
import type { Holding } from '../holdings';
import { at } from '../lists';
import type { Notes } from '../notes';
import { patch } from './delta';
import { REEL_VERSION, reelSchema, sightSchema, stillSchema, versionSchema } from './format';
import type { ReelRecord, Still } from './format';
import type { Breathe } from './make';

const MOST_BYTES = 128 * 1024 * 1024;
const MOST_MEMBERS = 50_000_000;

/** A holding with the text of its note in place of the id. */
export type OpenHolding = Omit<Holding, 'note'> & { text?: string };

/** A match that has ended, as it looked to everyone at each step. It needs no rules to be shown. */
export class Reel {
  readonly match: string;
  readonly game: string;
  readonly gameVersion: number;
  private readonly notes: ReelRecord['notes'];

  constructor(
    { match, game, gameVersion, notes }: ReelRecord,
    /** Neighbours share all that did not change, so that any step is at hand and they still fit in memory. */
    readonly stills: readonly Still[],
  ) {
    this.match = match;
    this.game = game;
    this.gameVersion = gameVersion;
    this.notes = notes;
  }

  /** Someone who has yet to join sees what a watcher does. Throws if that seat's part of the reel is damaged. */
  sight(step: number, viewer: Viewer): Still['public'] {
    const still = at(this.stills, step);
    const delta = viewer === null ? undefined : still.private[viewer];
    return delta ? v.parse(sightSchema, patch(still.public, delta, { members: MOST_MEMBERS })) : still.public;
  }

  /** What a seat could read by then, of the notes that were later opened. */
  notesOf(step: number, seat: Seat): Notes {
    const known = this.notes.filter((note) => note.step <= step && note.readers.includes(seat));
    return Object.fromEntries(known.map(({ id, text }) => [id, text]));
  }

  holdings(step: number): OpenHolding[] {
    return at(this.stills, step).holdings.flatMap(({ note, ...holding }) => {
      if (note === undefined) return [holding];
      const opened = this.notes.find(({ id }) => id === note);
      return opened && opened.step <= step ? [{ ...holding, text: opened.text }] : [];
    });
  }

  /** Whether there is anything to turn face up. */
  get hasSecrets(): boolean {
    return this.stills.some((_, step) => this.holdings(step).length > 0);
  }
}

export type ReelFault = 'damaged' | 'newer';

export async function readReel(
  bytes: Uint8Array,
  breathe: Breathe = () => undefined,
): Promise<Reel | ReelFault> {
  try {
    const json: unknown = JSON.parse(await gunzip(bytes, MOST_BYTES));
    if (v.parse(versionSchema, json).version > REEL_VERSION) return 'newer';
    const record = v.parse(reelSchema, json);
    const allowance = { members: MOST_MEMBERS };
    const stills: Still[] = [];
    for (const delta of record.steps) {
      const still = patch(stills.at(-1), delta, allowance);
      // Checked in place, because parsing would copy what the stills share.
      if (!v.is(stillSchema, still)) return 'damaged';
      stills.push(still);
      await breathe();
    }
    return new Reel(record, stills);
  } catch {
    return 'damaged';
  }
}
