import * as v from 'valibot';
import { People } from '../../club/people';
import { contestsOf, type Contest } from '../../club/placings';
import { findGame } from '../../games/shelf';
import { listMatches, readRecords } from '../../session/history';
import { KEYS, type MatchSummary } from '../../session/records';
import { storage } from '../app/storage.svelte';

export interface Club {
  /** Every stored match, newest first. */
  matches: MatchSummary[];
  people: People;
  contests: Contest[];
}

async function loadMerges(): Promise<Map<string, string>> {
  const prefix = KEYS.merge('');
  const keys = await storage.store.keys(prefix);
  const targets = await readRecords(storage.store, v.string(), keys);
  return new Map(
    keys.flatMap((key, index): [string, string][] => {
      const target = targets[index];
      return target === undefined ? [] : [[key.slice(prefix.length), target]];
    }),
  );
}

export async function loadClub(): Promise<Club> {
  const [{ matches }, merges] = await Promise.all([listMatches(storage.store), loadMerges()]);
  const people = new People(matches, merges);
  return { matches, people, contests: contestsOf(matches, people, findGame) };
}
