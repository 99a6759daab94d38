import * as v from 'valibot';
import type { Refusal } from '../engine/game';
import type { About, GameKit } from '../engine/kit';
import { badOption, completeOptions, initialOptions, optionValuesSchema } from '../engine/options';
import { PACES } from '../engine/pace';
import { limitsFor, ROLES, type Role } from '../engine/roles';
import { aboutAt, stakesSchema, suitsGame, USUAL_STAKES, type Stakes } from '../engine/stakes';
import { withHints } from './bots/hints';
import { isGameOfSkill, levelForNewBot, levelled, OFFERED_LEVELS, withTableLevel } from './bots/levels';
import { NEW_EVENING } from './evening';
import { actOnHouse, type HouseRefusal } from './house/procedure';
import { houseActSchema } from './house/schemas';
import {
  idSchema,
  MAX_PEOPLE,
  nameSchema,
  seatedAs,
  seatedIn,
  seatsLacking,
  type Lobby,
  type Person,
} from './lobby';
import { botName, cleanName, distinctName } from './names';
import { withoutDevice, withoutScreen, withScreen } from './screens';

/** So that one guest can't fill the room. */
const MAX_WATCHERS_PER_DEVICE = 8;

export const lobbyChangeSchema = v.variant('type', [
  v.object({ type: v.literal('addPlayer'), name: nameSchema, watch: v.optional(v.boolean()) }),
  v.object({ type: v.literal('addBot') }),
  v.object({ type: v.literal('level'), person: idSchema, level: v.picklist(OFFERED_LEVELS) }),
  /** For all the bots, and those still to come. */
  v.object({ type: v.literal('tableLevel'), level: v.picklist(OFFERED_LEVELS) }),
  v.object({ type: v.literal('hints'), allowed: v.boolean() }),
  v.object({ type: v.literal('rename'), person: idSchema, name: nameSchema }),
  v.object({ type: v.literal('seat'), person: idSchema, seated: v.boolean() }),
  /** If the role has no room, the host swaps the person with the last who has it. */
  v.object({ type: v.literal('role'), person: idSchema, role: v.picklist(ROLES) }),
  v.object({ type: v.literal('offer'), person: idSchema, willing: v.boolean() }),
  v.object({ type: v.literal('remove'), person: idSchema }),
  /** The ids of all the seated people, in their new order. */
  v.object({ type: v.literal('arrange'), order: v.array(idSchema) }),
  /** Only the options that change. During a match, only `live` ones. */
  v.object({ type: v.literal('options'), options: optionValuesSchema }),
  v.object({ type: v.literal('pace'), pace: v.picklist(PACES) }),
  /** Only the stakes that change. */
  v.object({ type: v.literal('stakes'), stakes: v.partial(stakesSchema) }),
  v.object({ type: v.literal('house'), act: houseActSchema }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  /** Whether the device that asks is a table screen. */
  v.object({ type: v.literal('screen'), on: v.boolean() }),
  /** For a device with no people, such as a screen. Any other goes with the last of them. */
  v.object({ type: v.literal('dismiss'), device: idSchema }),
  /** Clears the tally. */
  v.object({ type: v.literal('newEvening') }),
]);

export type LobbyChange = v.InferOutput<typeof lobbyChangeSchema>;
export type LobbyRefusal =
  | HouseRefusal
  | 'smallDeck'
  | 'hostOnly'
  | 'tableFull'
  | 'needsName'
  | 'badOption'
  | 'optionsClash'
  | 'matchRunning'
  | 'noSuchPerson'
  | 'standIns'
  | 'badStake'
  | 'noWager'
  | 'tooManyForDuel'
  | 'duel';

export function newLobby(kit: GameKit, hostCard: Lobby['cards'][number]): Lobby {
  return {
    game: kit.about.id,
    options: initialOptions(kit.rules.options),
    pace: 'none',
    locked: false,
    host: hostCard.key,
    reign: { term: 0, seat: 0 },
    people: [],
    cards: [hostCard],
    arrivals: 0,
  };
}

export const hasRoom = (lobby: Lobby, about: About, role: Role): boolean =>
  seatedAs(lobby, role).length < limitsFor(aboutAt(about, lobby.stakes), role).most;

/** The role of whoever sits down next: one that is lacking, the judge's first, or else one with room. */
export function nextRole(lobby: Lobby, about: About): Role | undefined {
  const lacking = (['judge', 'player', 'audience'] as const).find(
    (role) => seatsLacking(lobby, about, [role]) > 0,
  );
  return lacking ?? (['player', 'audience', 'judge'] as const).find((role) => hasRoom(lobby, about, role));
}

export const withRole = <Sitting>(person: Sitting, role: Role | undefined): Sitting => ({
  ...person,
  role: role === 'player' ? undefined : role,
});

export interface EditContext {
  kit: GameKit;
  /** The key of the device that asks. */
  by: string;
  /** A match is under way, so the seats are fixed. */
  running: boolean;
}

type Edited = Lobby | Refusal<LobbyRefusal>;

/** The lobby after a change, or why the change is refused. */
export function editLobby(lobby: Lobby, change: LobbyChange, context: EditContext): Edited {
  if ('person' in change) return editPerson(lobby, change, context);
  if (change.type === 'house') {
    const house = actOnHouse(lobby, change.act, context.by, context.kit);
    return 'code' in house ? house : { ...lobby, house };
  }
  if (change.type === 'addPlayer') {
    const name = cleanName(change.name);
    if (!name) return { code: 'needsName' };
    return add(
      withoutScreen(lobby, context.by),
      { name, device: context.by, seated: !change.watch },
      context,
    );
  }
  if (change.type === 'screen') return (change.on ? withScreen : withoutScreen)(lobby, context.by);
  if (change.type === 'dismiss') return withoutDevice(lobby, change.device, context.by);
  if (context.by !== lobby.host) return { code: 'hostOnly' };
  switch (change.type) {
    case 'addBot':
      return add(
        lobby,
        { name: botName(namesIn(lobby)), level: levelForNewBot(lobby, context.kit), seated: true },
        context,
      );
    case 'tableLevel':
      if (!isGameOfSkill(context.kit)) return { code: 'standIns' };
      return context.running ? { code: 'matchRunning' } : withTableLevel(lobby, change.level, context.kit);
    case 'hints':
      return isGameOfSkill(context.kit)
        ? withHints(lobby, change.allowed, context.kit)
        : { code: 'standIns' };
    case 'lock':
      return { ...lobby, locked: change.locked };
    case 'newEvening':
      return context.running
        ? { code: 'matchRunning' }
        : { ...lobby, evening: { ...NEW_EVENING, after: lobby.match } };
    case 'pace':
      return context.running ? { code: 'matchRunning' } : { ...lobby, pace: change.pace };
    case 'stakes':
      return context.running ? { code: 'matchRunning' } : withStakes(lobby, change.stakes, context.kit.about);
    case 'arrange':
      return context.running ? { code: 'matchRunning' } : arrange(lobby, change.order);
    case 'options': {
      const fields = context.kit.rules.options;
      const bad = badOption(fields, change.options);
      if (bad !== undefined) return { code: 'badOption', detail: bad };
      const fixed = Object.keys(change.options).some((name) => !fields[name]?.live);
      if (context.running && fixed) return { code: 'matchRunning' };
      const options = completeOptions(fields, { ...lobby.options, ...change.options });
      const clash = context.kit.rules.clash?.(options);
      if (clash !== undefined) return { code: 'optionsClash', detail: clash };
      const { levelOption } = context.kit.rules;
      const setsLevel = levelOption && levelOption.name in change.options;
      return setsLevel ? levelled({ ...lobby, options }, context.kit) : { ...lobby, options };
    }
  }
}

/** The stakes after a change, or why the game can't be played for them. */
export function changedStakes(
  before: Stakes | undefined,
  change: Partial<Stakes>,
  about: About,
): Stakes | Refusal<LobbyRefusal> {
  const stakes = { ...USUAL_STAKES, ...before, ...change };
  if (!v.is(stakesSchema, stakes)) return { code: 'badStake' };
  return suitsGame(stakes, about) ? stakes : { code: 'noWager' };
}

function withStakes(lobby: Lobby, change: Partial<Stakes>, about: About): Edited {
  const stakes = changedStakes(lobby.stakes, change, about);
  if ('code' in stakes) return stakes;
  const crowded = seatedAs(lobby, 'player').length > aboutAt(about, stakes).maxSeats;
  return crowded ? { code: 'tooManyForDuel' } : { ...lobby, stakes };
}

const namesIn = (lobby: Lobby): string[] => lobby.people.map((person) => person.name);

function seatRefusal(lobby: Lobby, { kit, running }: EditContext): Refusal<LobbyRefusal> | undefined {
  if (running) return { code: 'matchRunning' };
  return nextRole(lobby, kit.about) ? undefined : { code: 'tableFull' };
}

function add(lobby: Lobby, person: Omit<Person, 'id'>, context: EditContext): Edited {
  const watching = lobby.people.filter(({ device, seated }) => device === person.device && !seated).length;
  const crowding = !person.seated && watching >= MAX_WATCHERS_PER_DEVICE;
  if (crowding || lobby.people.length >= MAX_PEOPLE) return { code: 'tableFull' };
  const refusal = person.seated ? seatRefusal(lobby, context) : undefined;
  if (refusal) return refusal;
  const arrivals = lobby.arrivals + 1;
  const added = { ...person, id: `p${arrivals}`, name: distinctName(person.name, namesIn(lobby)) };
  return {
    ...lobby,
    arrivals,
    people: [
      ...lobby.people,
      withRole(added, person.seated ? nextRole(lobby, context.kit.about) : undefined),
    ],
  };
}

function arrange(lobby: Lobby, order: string[]): Edited {
  const seated = seatedIn(lobby);
  if (seated.some(({ id }) => !order.includes(id))) return { code: 'noSuchPerson' };
  seated.sort((first, second) => order.indexOf(first.id) - order.indexOf(second.id));
  return { ...lobby, people: [...seated, ...lobby.people.filter((person) => !person.seated)] };
}

function editPerson(
  lobby: Lobby,
  change: Extract<LobbyChange, { person: string }>,
  context: EditContext,
): Edited {
  const person = lobby.people.find(({ id }) => id === change.person);
  if (!person) return { code: 'noSuchPerson' };
  if (context.by !== lobby.host && context.by !== person.device) return { code: 'hostOnly' };
  if (context.running && person.seated) return { code: 'matchRunning' };
  const others = lobby.people.filter((other) => other !== person);
  const changed = (fields: Partial<Person>): Lobby => ({
    ...lobby,
    people: lobby.people.map((other) => (other === person ? { ...person, ...fields } : other)),
  });

  if (change.type === 'offer') {
    if (change.willing && lobby.stakes?.duel) return { code: 'duel' };
    return context.by === person.device ? changed({ willing: change.willing }) : { code: 'noSuchPerson' };
  }
  if (change.type === 'level') {
    if (!isGameOfSkill(context.kit)) return { code: 'standIns' };
    return person.device ? { code: 'noSuchPerson' } : changed({ level: change.level });
  }
  if (change.type === 'role') return changeRole(lobby, person, change.role, context);
  if (change.type === 'rename') {
    const name = cleanName(change.name);
    if (!name) return { code: 'needsName' };
    return changed({ name: distinctName(name, namesIn({ ...lobby, people: others })) });
  }
  if (change.type === 'seat' && person.device !== undefined) {
    if (change.seated === person.seated) return person.benched ? changed({ benched: undefined }) : lobby;
    const refusal = change.seated ? seatRefusal(lobby, context) : undefined;
    return (
      refusal ?? {
        ...lobby,
        people: [
          ...others,
          withRole(
            { ...person, seated: change.seated, willing: false, benched: undefined },
            change.seated ? nextRole(lobby, context.kit.about) : undefined,
          ),
        ],
      }
    );
  }
  // A bot has no reason to watch, so standing it up removes it.
  if (change.type === 'seat' && change.seated) return lobby;
  return withPeople(lobby, others);
}

function changeRole(lobby: Lobby, person: Person, role: Role, { kit, by }: EditContext): Edited {
  if (!person.seated) return { code: 'noSuchPerson' };
  const room = hasRoom(lobby, kit.about, role);
  const swapped = room || by !== lobby.host ? undefined : seatedAs(lobby, role).at(-1);
  if (!room && !swapped) return { code: 'tableFull' };
  const people = lobby.people.map((other) =>
    other === person ? withRole(other, role) : other === swapped ? withRole(other, person.role) : other,
  );
  return { ...lobby, people };
}

/** A guest's device goes with the last of its people. One that came with none, to host, stays. */
export function withPeople(lobby: Lobby, people: Person[]): Lobby {
  const holds = (among: Person[], key: string): boolean => among.some(({ device }) => device === key);
  const cards = lobby.cards.filter(
    ({ key }) => key === lobby.host || holds(people, key) || !holds(lobby.people, key),
  );
  return { ...lobby, people, cards };
}
