import * as v from 'valibot';
import { decode, encode } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import { countSchema } from '../../crypto/schemas';
import type { Dealing, Prompt, Seat, Shapes, Tagged, Viewer } from '../game';
import type { Play } from '../play';
import { promptIdSchema } from './claims';

/** What one viewer is shown after a step. */
export interface Sight {
  viewer: Viewer;
  view: unknown;
  events: Tagged[];
}

/** All that one device is shown after a step. */
export interface Frame {
  /** The index of the step's entry. */
  step: number;
  prompts: Prompt[];
  scores: number[];
  sights: Sight[];
}

/** A watcher needs the public sight, and so does a shared device, for when its curtain is drawn. */
export function viewersFor(seats: Seat[]): Viewer[] {
  return seats.length === 1 ? seats : [...seats, null];
}

export function frameOf(play: Play, step: number, viewers: Viewer[]): Frame {
  const sights = viewers.map((viewer) => ({ viewer, view: play.view(viewer), events: play.events(viewer) }));
  return { step, prompts: play.prompts, scores: [...play.scores()], sights };
}

export function frameDigest(frame: Frame): Uint8Array {
  return hash('frame', encode(frame));
}

const promptSchema = v.object({
  id: promptIdSchema,
  seat: countSchema,
  optional: v.optional(v.literal(true)),
  sealed: v.optional(v.picklist(['first', 'last'])),
  race: v.optional(v.literal(true)),
  clock: v.optional(v.union([v.picklist(['long', 'off']), countSchema])),
  accepts: v.optional(v.array(v.string())),
});

export function readFrame(bytes: Uint8Array, { view, event }: Dealing<Shapes>): Frame | undefined {
  const schema = v.object({
    step: countSchema,
    prompts: v.array(promptSchema),
    scores: v.array(v.number()),
    sights: v.array(v.object({ viewer: v.nullable(countSchema), view, events: v.array(event) })),
  });
  return decode(schema, bytes);
}
