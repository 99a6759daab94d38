// Step 3: making the list on the Brainiac's device, and holding it against the notes once they are opened.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { keyId, noteOf, type Papers, writeKey } from './papers';
import type { Key, Move, Round, View } from './shapes';

/** The Brainiac's judgement, by Bluffer: the seat whose definition says the same, which may be the Brainiac's own. */
export type Likenesses = Record<Seat, Seat | undefined>;

/** The seats, gathered by what their definitions say. Identical ones need no judgement. */
export function groupsOf(brainiac: Seat, { truth, bluffs }: Papers, alike: Likenesses): Seat[][] {
  const all = [{ seat: brainiac, text: truth }, ...bluffs];
  let groups = all.map(({ seat }) => [seat]);
  for (const { seat, text } of bluffs) {
    const twin = all.find((other) => other.text === text)?.seat;
    const joins = (group: Seat[]): boolean =>
      group.some((member) => [seat, twin, alike[seat]].includes(member));
    groups = [groups.filter(joins).flat(), ...groups.filter((group) => !joins(group))];
  }
  return groups;
}

/** `random` must be the device's own: anyone could undo a shuffle made with the table's chance. */
export function listMove({ round, totals }: View, papers: Papers, alike: Likenesses, random: Random): Move {
  const { brainiac, number } = round;
  const groups = random.shuffle(groupsOf(brainiac, papers, alike));
  const right = round.bluffers.filter((seat) =>
    groups.some((group) => group.includes(brainiac) && group.includes(seat)),
  );
  const listed = right.length > 1 ? [] : groups;
  const entries = listed.map((group) =>
    group.includes(brainiac)
      ? papers.truth
      : random.pick(papers.bluffs.filter(({ seat }) => group.includes(seat))).text,
  );
  const key = totals.map((_, seat) => {
    const entry = listed.findIndex((group) => group.includes(seat));
    return entry < 0 || right.includes(seat) ? null : entry;
  });
  return { type: 'list', entries, right, note: noteOf(keyId(number), [], writeKey(key)) };
}

export function authorsOf(key: Key, entry: number): Seat[] {
  return key.flatMap((written, seat) => (written === entry ? seat : []));
}

/** 3e: the list must hold the true definition, and everyone's bluff or a duplicate of it, unaltered. */
export function isFaithful(
  { brainiac, right, entries }: Round,
  { truth, bluffs }: Papers,
  key: Key,
): boolean {
  const written = [{ seat: brainiac, text: truth }, ...bluffs.filter(({ seat }) => !right.includes(seat))];
  const listed = entries.flatMap((_, entry) => authorsOf(key, entry));
  return (
    listed.length === written.length &&
    written.every(({ seat }) => listed.includes(seat)) &&
    authorsOf(key, at(key, brainiac) ?? -1).length === 1 &&
    entries.every((shown, entry) => written.some(({ seat, text }) => key[seat] === entry && text === shown))
  );
}

/** 3d: fewer bluffs are listed than were left in play. */
export function hasDuplicates({ entries, submitted, right }: Round): boolean {
  return entries.length > 0 && entries.length - 1 < submitted.length - right.length;
}
