import * as v from 'valibot';
import { bytesSchema, countSchema, keySchema, signedSchema } from '../crypto/schemas';
import { LEVELS } from '../engine/kit';
import { endingSchema, parcelSchema, reignSchema } from '../engine/log/schemas';
import { remarkSchema, verdictSchema } from '../engine/log/verdict';
import { optionValuesSchema } from '../engine/options';
import { PACES } from '../engine/pace';
import { rewardsSchema } from '../engine/rewards';
import { ROLES } from '../engine/roles';
import { stakesSchema } from '../engine/stakes';
import { HOUSE_PREFIX } from './house/any-game';
import { MATCH_PREFIX } from './keeping/any-match';
import { TABLE_PREFIX } from './keeping/any-table';
import { lobbySchema } from './lobby';

/** Where each kind of record is kept. `docs/storage.md` describes them. */
export const KEYS = {
  identity: 'identity',
  table: (code: string): string => TABLE_PREFIX + code,
  chat: (code: string): string => `chat/${code}`,
  letter: (code: string, id: string): string => `letter/${code}/${id}`,
  read: (code: string): string => `read/${code}`,
  summary: (match: string): string => MATCH_PREFIX + match,
  account: (match: string): string => `account/${match}`,
  /** Bytes that `engine/reel` makes and reads. */
  reel: (match: string): string => `reel/${match}`,
  notes: (match: string): string => `notes/${match}`,
  shown: (match: string, page: number | ''): string => `shown/${match}/${page}`,
  /** What people decided and no match holds. A backup carries every key under here. */
  club: 'club/',
  /** The id of the profile that this one was merged into. */
  merge: (profile: string): string => `club/merge/${profile}`,
  /** `true` once the winner of this match has wiped the Golden Knife. */
  wiped: (match: string): string => `club/wiped/${match}`,
  house: (id: string): string => HOUSE_PREFIX + id,
  entry: (match: string, index: number | ''): string => `entry/${match}/${index}`,
  deletion: (match: string): string => `deleted/${match}`,
  /** Everything under here can be worked out again from the other records, so a backup leaves it out. */
  index: (path: string): string => `index/${path}`,
};

export const tableSchema = v.object({
  code: v.string(),
  online: v.boolean(),
  broker: v.optional(v.string()),
  lobby: lobbySchema,
  /** The table's latest matches, whose logs its host hands to a guest who slept through the end. */
  matches: v.array(keySchema),
  /** The reign that this device gave up between matches, until its heir has been heard from. */
  ceded: v.optional(reignSchema),
  updatedAt: v.number(),
});

/** The office of referee, or a seat, passing from `former` to `name`. A referee with no seat has no name. */
const changeSchema = v.object({
  entry: countSchema,
  kind: v.picklist([
    'votes',
    'handover',
    'takeover',
    'substitute',
    'return',
    'newDevice',
    'replacement',
    'join',
  ]),
  name: v.string(),
  former: v.string(),
});
export type Change = v.InferOutput<typeof changeSchema>;

/** Moves that this device had, and lost when another term prevailed. */
const undoneSchema = v.array(v.object({ entry: countSchema, seat: countSchema }));

/** A referee's clock can say anything, and showing a date beyond the year 9999 can throw. */
const timeSchema = v.pipe(v.number(), v.toMinValue(0), v.toMaxValue(253_402_300_799_999));

const attendee = { name: v.string(), key: v.optional(keySchema) };

/** What history lists and the club counts. It needs no game code to be read. `club/match.ts` explains the fields. */
export const summarySchema = v.object({
  id: keySchema,
  /** The code of the table that it is played at. */
  table: v.string(),
  game: v.string(),
  gameVersion: countSchema,
  dealt: v.boolean(),
  players: v.array(
    v.object({
      ...attendee,
      bot: v.boolean(),
      mine: v.boolean(),
      role: v.optional(v.picklist(ROLES)),
      level: v.optional(v.picklist(LEVELS)),
      left: v.optional(v.boolean()),
    }),
  ),
  starters: v.optional(countSchema),
  referee: v.optional(v.object(attendee)),
  options: v.optional(optionValuesSchema),
  pace: v.optional(v.picklist(PACES)),
  stakes: v.optional(stakesSchema),
  /** The table's switch for hints, which the log does not hold. */
  hints: v.optional(v.boolean()),
  sponsor: v.optional(v.object(attendee)),
  rewards: v.optional(rewardsSchema),
  awards: v.optional(v.array(v.object({ seat: countSchema, by: keySchema, at: timeSchema }))),
  startedAt: timeSchema,
  playedAt: v.optional(timeSchema),
  updatedAt: timeSchema,
  status: v.picklist(['unfinished', 'finished', 'abandoned']),
  ending: v.optional(endingSchema),
  scores: v.array(v.number()),
  winners: v.array(countSchema),
  verdict: verdictSchema,
  entries: countSchema,
  changes: v.optional(v.array(changeSchema), []),
  undone: v.optional(undoneSchema, []),
});

/** What it takes to undo the deletion of a match, and of the table that was playing it. */
export const deletionSchema = v.object({
  summary: summarySchema,
  table: v.optional(tableSchema),
  at: v.number(),
});
export type Deletion = v.InferOutput<typeof deletionSchema>;

/** The time that one seat has left for one question. */
export const countdownSchema = v.object({
  seat: countSchema,
  question: v.pipe(v.string(), v.maxLength(200)),
  left: v.pipe(v.number(), v.finite()),
  /** The question was overdue when the referee came back, and this is its one period of grace. */
  graced: v.optional(v.literal(true)),
});
export type Countdown = v.InferOutput<typeof countdownSchema>;

const clocksSchema = v.optional(v.object({ at: v.number(), countdowns: v.array(countdownSchema) }));

/** Digests of the frames of the hand in play, by step, for the audit. */
export const shownSchema = v.array(
  v.tuple([countSchema, v.object({ viewers: v.array(v.nullable(countSchema)), digest: bytesSchema })]),
);

/** What only this device knows about a match in play. It is never exported. */
export const notesSchema = v.object({
  /** Claims on their way to the log, and sealed moves that are still to be opened. */
  outbox: v.array(v.object({ signed: signedSchema, opening: bytesSchema })),
  /** The highest counter that this device has signed. */
  counter: countSchema,
  /** The referee's latest frame, and the digests that are not yet in a page of their own. */
  frame: v.optional(bytesSchema),
  shown: shownSchema,
  noticed: v.array(remarkSchema),
  /** The link of a hand that this device took over as referee. */
  link: v.optional(bytesSchema),
  spares: v.array(v.tuple([v.string(), v.array(parcelSchema)])),
  /** The clocks as they stood at a time by this device's own clock. */
  clocks: clocksSchema,
  motionClock: clocksSchema,
  undone: undoneSchema,
});

export type TableRecord = v.InferOutput<typeof tableSchema>;
export type Notes = v.InferOutput<typeof notesSchema>;
export type MatchSummary = v.InferOutput<typeof summarySchema>;
export type { Account } from '../engine/log/account';
