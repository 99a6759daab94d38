import * as v from 'valibot';
import { keySchema } from '../../crypto/schemas';
import { sum } from '../../engine/lists';
import { isIntact, parseFields, type Members } from '../../engine/log/file';
import { END_OF_TIME } from '../keeping/index-keys';
import type { Device } from '../ports';
import { KEYS } from '../records';
import { digestOf } from './backup';
import { dossierSchema, hasSoundTimes, type Dossier } from './dossier';
import { fileMatch, type Filing } from './filing';
import { unpack } from './packing';
import type { FileRefusal } from './refusal';
import { isLostFile, scanFile, type Progress } from './scan';

const backupSchema = v.object({
  madeAt: v.pipe(v.number(), v.minValue(0), v.maxValue(END_OF_TIME)),
  device: keySchema,
  club: v.string(),
  /** Of what `inspect` gave for each. */
  matches: v.array(v.object({ digest: v.string(), sound: v.boolean() })),
});

/** Each value is parsed where it is used. The keys are checked here, so that a backup can write nowhere else. */
const clubSchema = v.array(v.tuple([v.pipe(v.string(), v.startsWith(KEYS.club)), v.nonNullish(v.unknown())]));

const soundDossierSchema = v.pipe(
  dossierSchema,
  v.check(({ summary, log }) => hasSoundTimes(summary) && log.length <= summary.entries),
);

/** A backup that has been read to its end and found whole. */
export interface CheckedBackup {
  file: Blob;
  madeAt: number;
  /** The public key of the device that made it. */
  device: string;
  matches: number;
  club: [key: string, value: unknown][];
}

/** What the first reading keeps of each match. */
export async function inspect(packed: unknown): Promise<{ digest: string; sound: boolean } | undefined> {
  if (typeof packed !== 'string') return undefined;
  return { digest: digestOf(packed), sound: (await unpack(soundDossierSchema, packed)) !== undefined };
}

export async function checkBackup(file: Blob, members: Members): Promise<CheckedBackup | FileRefusal> {
  const parsed = parseFields(backupSchema, members);
  if ('code' in parsed) return parsed;
  const { madeAt, device, matches } = parsed.fields;
  if (!isIntact({ ...members, matches: matches.map(({ digest }) => digest) })) return { code: 'badChecksum' };
  const unsound = matches.findIndex(({ sound }) => !sound);
  if (unsound >= 0) return { code: 'damaged', field: `matches.${unsound}` };
  const club = await unpack(clubSchema, parsed.fields.club);
  return club ? { file, madeAt, device, matches: matches.length, club } : { code: 'damaged', field: 'club' };
}

export interface Restored {
  filings: Record<Filing, number>;
  /** How many of the club's records were added. */
  club: number;
  /** False if it was stopped, or the file could no longer be read. What was added is whole, and stays. */
  whole: boolean;
}

export interface RestoreOptions {
  /** The backup is this person's own, so the seats that were theirs in it are theirs here. */
  own: boolean;
  onProgress: Progress;
  signal?: AbortSignal;
}

function claimed(dossier: Dossier, me: string, own: boolean): Dossier {
  const players = dossier.summary.players.map((one) => ({
    ...one,
    mine: one.key === me || (own && one.mine),
  }));
  return { ...dossier, summary: { ...dossier.summary, players } };
}

/** Adds what the device lacks, a match at a time, so that a restore that is stopped can simply be run again. */
export async function restoreBackup(
  { store, identity }: Device,
  backup: CheckedBackup,
  { own, onProgress, signal }: RestoreOptions,
): Promise<Restored> {
  const held = await store.read(backup.club.map(([key]) => key));
  const lacking = backup.club.filter((_, index) => held[index] === undefined);
  if (lacking.length > 0) await store.write(lacking);

  const filings = { added: 0, completed: 0, present: 0, longer: 0, live: 0, different: 0 };
  async function restore(packed: unknown): Promise<void> {
    signal?.throwIfAborted();
    const dossier = await unpack(soundDossierSchema, packed);
    if (dossier) filings[await fileMatch(store, claimed(dossier, identity.key, own))]++;
  }
  try {
    await scanFile(backup.file, restore, onProgress);
  } catch (error) {
    if (!signal?.aborted && !isLostFile(error)) throw error;
  }
  return { filings, club: lacking.length, whole: sum(Object.values(filings)) === backup.matches };
}
