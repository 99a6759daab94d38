// The hard bot's searches: for the salvo most likely to win the race, and for a target that is slow to find.
import type { Random } from '../../engine/chance';
import { at, range, sum } from '../../engine/lists';
import { WORD_LENGTH } from './crashes';

/** The work allowed for a salvo, in pairs of words compared. */
const BUDGET = 3_000_000;
const SUSPECTS_SAMPLED = 1000;
/** How many times each word of a salvo is reconsidered, given the others. */
const PASSES = 2;
const REPLIES = WORD_LENGTH + 1;

/** One reply divides the suspects by about this much. */
const NARROWING = 2.3;
/** The rival may not be playing well, so an early hit is worth a little even when the race looks lost. */
const HOPE = { weight: 0.1, fading: 0.9 };

/** Few enough that a target might be any of hundreds of words. */
const TARGETS_TRIED = 16;
const HUNTS = 24;
const SHOTS_PER_HUNT = 8;

/** Six bits to a letter, the top one clear, so that all five places can be compared at once. */
const packed = (word: string): number =>
  range(WORD_LENGTH).reduce((bits, place) => (bits << 6) | (word.charCodeAt(place) & 31), 0);
const LOW_BITS = 0o0101010101;

function crashes(word: number, target: number): number {
  const differing = (((word ^ target) + 31 * LOW_BITS) >> 5) & LOW_BITS;
  return WORD_LENGTH - ((Math.imul(differing, LOW_BITS) >> 24) & 7);
}

export interface Hunt {
  /** The words that the target may be, and those that may be fired besides. Both are shuffled. */
  suspects: readonly string[];
  others: readonly string[];
  /** How many words the replies so far leave the other player to choose among. */
  rivalSuspects: number;
}

/** The chance of winning with a hit at each shot from now on, the next salvo following straight after this. */
function winningChances(size: number, rivalSuspects: number, shots: number): number[] {
  const laterHit = 1 / (1 + rivalSuspects / NARROWING ** size);
  let unfound = 1;
  return range(shots).map((shot) => {
    const hit = shot < size ? Math.min(unfound, 1 / rivalSuspects) : unfound * laterHit;
    unfound -= hit;
    return unfound + hit / 2 + HOPE.weight * HOPE.fading ** shot;
  });
}

/** Rates any word for one place of a salvo, by how the race would go against each of the targets. */
function raterFor(
  salvo: number[],
  place: number,
  targets: number[],
  chances: number[],
): (word: number) => number {
  const rest = salvo.toSpliced(place, 1);
  const open = targets.filter((target) => !rest.includes(target));
  // Targets that draw the same replies from the rest of the salvo share a group.
  const numbers = new Map<number, number>();
  const groups = open.map((target) => {
    const replies = rest.reduce((key, word) => key * REPLIES + crashes(word, target), 0);
    if (!numbers.has(replies)) numbers.set(replies, numbers.size);
    return REPLIES * (numbers.get(replies) ?? 0);
  });
  const sizes = new Int32Array(numbers.size * REPLIES);

  return (word) => {
    sizes.fill(0);
    let worth = 0;
    for (let index = 0; index < open.length; index++) {
      const reply = crashes(word, open[index] ?? 0);
      const group = (groups[index] ?? 0) + reply;
      const ahead = sizes[group] ?? 0;
      sizes[group] = ahead + 1;
      // A target that is missed now waits its turn among those that look the same.
      worth += chances[reply === WORD_LENGTH ? place : salvo.length + ahead] ?? 0;
    }
    return worth;
  };
}

/** Replaces one word of the salvo after another with the best that can be found for its place. */
export function improveSalvo(first: readonly string[], hunt: Hunt, effort = 1): string[] {
  const salvo = [...first];
  const targets = hunt.suspects.slice(0, SUSPECTS_SAMPLED).map(packed);
  const chances = winningChances(salvo.length, hunt.rivalSuspects, salvo.length + targets.length);
  const words = [...new Set([...hunt.suspects, ...hunt.others])];
  const codes = words.map(packed);
  const tries = Math.min(
    words.length,
    Math.floor((BUDGET * effort) / (PASSES * salvo.length * targets.length)),
  );

  for (const step of range(PASSES * salvo.length)) {
    const place = step % salvo.length;
    const rate = raterFor(salvo.map(packed), place, targets, chances);
    let best = rate(packed(at(salvo, place)));
    for (const tried of range(tries)) {
      // Half of the tries stay with the suspects, and half move on through the other words.
      const index = ((tried < tries / 2 ? tried : (step * tries) / 2 + tried) % words.length) | 0;
      const worth = rate(at(codes, index));
      if (worth > best && !salvo.includes(at(words, index))) [best, salvo[place]] = [worth, at(words, index)];
    }
  }
  const mayHit = (word: string): number => Number(hunt.suspects.includes(word));
  return salvo.sort((one, other) => mayHit(other) - mayHit(one));
}

/** Fires at a few words, and picks the one whose replies leave the most suspects. */
export function elusiveTarget(words: readonly string[], random: Random, effort = 1): string {
  const codes = words.map(packed);
  const tried = range(TARGETS_TRIED).map(() => random.random(words.length));
  const hunts = range(Math.ceil(HUNTS * effort)).map(() => {
    const shots = range(SHOTS_PER_HUNT).map(() => random.pick(codes));
    const replies = codes.map((code) => shots.reduce((key, shot) => key * REPLIES + crashes(shot, code), 0));
    return tried.map((index) => Math.log(replies.filter((reply) => reply === replies[index]).length));
  });
  const cover = tried.map((_, place) => sum(hunts.map((hunt) => at(hunt, place))));
  return at(words, at(tried, cover.indexOf(Math.max(...cover))));
}
