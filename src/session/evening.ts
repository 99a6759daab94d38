import * as v from 'valibot';
import { countSchema } from '../crypto/schemas';
import type { Outcome } from '../engine/game';
import { sum } from '../engine/lists';
import type { Sitter } from '../engine/log/roster';
import { cleanName, sameName } from './names';

/** An evening is over when its table has had no match in play, and no change, for this long. */
export const EVENING_GAP = 6 * 3_600_000;
const MAX_GAMES = 64;
const MAX_CONTENDERS = 128;

const idSchema = v.pipe(v.string(), v.maxLength(64));
const byGameSchema = v.pipe(
  v.array(v.object({ game: idSchema, count: countSchema })),
  v.maxLength(MAX_GAMES),
);

const contenderSchema = v.object({
  id: idSchema,
  name: v.pipe(v.string(), v.maxLength(400), v.transform(cleanName)),
  /** A bot has none. */
  device: v.optional(idSchema),
  wins: byGameSchema,
});

/**
 * The tally of the matches that a table has left behind. The match on show is added in the write that leaves it,
 * and until then each device adds it from its own log. So none counts twice, whoever hosts and whichever end stands.
 */
export const eveningSchema = v.object({
  matches: byGameSchema,
  /** Everyone who has finished a match as a player. */
  people: v.pipe(v.array(contenderSchema), v.maxLength(MAX_CONTENDERS)),
  /** A match whose result was on show as this evening began, and which belongs to the one before. */
  after: v.optional(idSchema),
});

export type ByGame = v.InferOutput<typeof byGameSchema>;
export type Contender = v.InferOutput<typeof contenderSchema>;
export type Evening = v.InferOutput<typeof eveningSchema>;

/** What the tally needs of a device's copy of a match. */
interface Played {
  id: string;
  ledger: { start: { game: string }; roster: { sitters: readonly Sitter[] } };
  audit: { outcome: Outcome | undefined; problem: unknown };
}

export const NEW_EVENING: Evening = { matches: [], people: [] };

export const total = (counts: ByGame): number => sum(counts.map(({ count }) => count));

function oneMore(counts: ByGame, game: string): ByGame {
  if (!counts.some((entry) => entry.game === game)) return [...counts, { game, count: 1 }].slice(-MAX_GAMES);
  return counts.map((entry) => (entry.game === game ? { game, count: entry.count + 1 } : entry));
}

/** Someone who leaves the table and comes back has a new id, as has a bot that sat a game out. */
function placeOf(people: Contender[], { person, name, device }: Sitter, sitters: readonly Sitter[]): number {
  const place = people.findIndex(({ id }) => id === person);
  if (place >= 0) return place;
  return people.findIndex(
    (one) =>
      one.device === device && sameName(one.name, name) && !sitters.some((other) => other.person === one.id),
  );
}

/** The tally with a match added, if that has a result. A seat that was given up wins nothing. */
export function withResult(evening = NEW_EVENING, match: Played | undefined): Evening {
  const outcome = match?.audit.problem ? undefined : match?.audit.outcome;
  if (!match || !outcome || match.id === evening.after) return evening;
  const { game } = match.ledger.start;
  const { sitters } = match.ledger.roster;
  const people = [...evening.people];
  for (const [seat, sitter] of sitters.entries()) {
    const { person: id, name, device, control, role = 'player' } = sitter;
    if (role !== 'player' || control === 'left') continue;
    const place = placeOf(people, sitter, sitters);
    const before = people[place]?.wins ?? [];
    const wins = outcome.winners.includes(seat) ? oneMore(before, game) : before;
    people[place < 0 ? people.length : place] = { id, name: cleanName(name), device, wins };
  }
  people.sort((first, second) => total(second.wins) - total(first.wins));
  return { matches: oneMore(evening.matches, game), people: people.slice(0, MAX_CONTENDERS) };
}
