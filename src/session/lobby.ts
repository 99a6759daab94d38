import * as v from 'valibot';
import { cardSchema } from '../crypto/card';
import { cardsLacking } from '../engine/custom-deck';
import { LEVELS, type About, type GameKit } from '../engine/kit';
import { sum } from '../engine/lists';
import { reignSchema } from '../engine/log/schemas';
import { optionValuesSchema } from '../engine/options';
import { PACES } from '../engine/pace';
import { limitsFor, ROLES, type Role } from '../engine/roles';
import { aboutAt, stakesSchema } from '../engine/stakes';
import { eveningSchema } from './evening';
import { houseSchema } from './house/schemas';

/** Seated people and watchers together. */
export const MAX_PEOPLE = 128;
/** One for each person, and a host who has none. */
export const MAX_DEVICES = MAX_PEOPLE + 1;
export const MAX_SCREENS = 4;

export const idSchema = v.pipe(v.string(), v.maxLength(64));
export const nameSchema = v.pipe(v.string(), v.maxLength(400));

const personSchema = v.object({
  id: idSchema,
  name: nameSchema,
  /** The key of the device that the person plays from. A bot has none. */
  device: v.optional(idSchema),
  /** A bot without one plays at the table's. */
  level: v.optional(v.picklist(LEVELS)),
  seated: v.boolean(),
  /** Left out for a player. */
  role: v.optional(v.picklist(ROLES)),
  /** A watcher who would join the match in play, or stand in for someone. */
  willing: v.optional(v.boolean()),
  /** A watcher for whom this game had no room, and who sits down again when one has. */
  benched: v.optional(v.boolean()),
});

export const lobbySchema = v.object({
  game: idSchema,
  options: optionValuesSchema,
  pace: v.picklist(PACES),
  /** Left out for the usual ones. */
  stakes: v.optional(stakesSchema),
  /** Left out until a house game is proposed or played. */
  house: v.optional(houseSchema),
  /** Left out until the host sets them. A game's own options for them count instead. */
  level: v.optional(v.picklist(LEVELS)),
  hints: v.optional(v.boolean()),
  locked: v.boolean(),
  /** The key of the device that hosts and referees. */
  host: idSchema,
  reign: reignSchema,
  /** The seated ones are in playing order. */
  people: v.pipe(v.array(personSchema), v.maxLength(MAX_PEOPLE)),
  cards: v.pipe(v.array(cardSchema), v.maxLength(MAX_DEVICES)),
  /** The keys of the devices that are table screens. */
  screens: v.optional(v.pipe(v.array(idSchema), v.maxLength(MAX_SCREENS))),
  /** Without the present match. */
  evening: v.optional(eveningSchema),
  /** How many people have ever come, which makes their ids. */
  arrivals: v.pipe(v.number(), v.integer()),
  /** While the host counts down to the start: the milliseconds that were left when this was sent or stored. */
  startsIn: v.optional(v.pipe(v.number(), v.finite())),
  /** The match that is being played, or whose result is showing. */
  match: v.optional(idSchema),
});

export type Person = v.InferOutput<typeof personSchema>;
export type Lobby = v.InferOutput<typeof lobbySchema>;

export const seatedAs = (lobby: Lobby, role: Role): Person[] =>
  lobby.people.filter((person) => person.seated && (person.role ?? 'player') === role);

/** In the order of the seats. */
export const seatedIn = (lobby: Lobby): Person[] => ROLES.flatMap((role) => seatedAs(lobby, role));

/** How many more seats must be filled before a match can start. */
export function seatsLacking(lobby: Lobby, about: About, roles: readonly Role[] = ROLES): number {
  return sum(roles.map((role) => Math.max(0, limitsFor(about, role).least - seatedAs(lobby, role).length)));
}

/** Whether a deck that the table wrote has too few cards for its players. */
export function isDeckShort(lobby: Lobby, { rules }: GameKit): boolean {
  const players = seatedAs(lobby, 'player').length;
  return Object.entries(rules.options).some(
    ([name, field]) =>
      field.kind === 'cards' && cardsLacking(field, String(lobby.options[name] ?? ''), players) > 0,
  );
}

/** How many bots would sit down if the match started now. */
export function botsNeeded(lobby: Lobby, { about, rules }: GameKit): number {
  return seatsLacking(
    lobby,
    rules.fillsTable?.(lobby.options) ? { ...about, minSeats: aboutAt(about, lobby.stakes).maxSeats } : about,
  );
}
