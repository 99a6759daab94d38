import type { GameKit, Level } from '../engine/kit';
import { initialOptions } from '../engine/options';
import type { Role } from '../engine/roles';
import { USUAL_STAKES } from '../engine/stakes';
import { withHints } from './bots/hints';
import { isGameOfSkill, levelForNewBot, tableLevel, withTableLevel } from './bots/levels';
import { seatedIn, type Lobby, type Person } from './lobby';
import { hasRoom, nextRole, withRole } from './lobby-edits';

/** Who would play the next game, given room: those who are seated, and then those who wait for a seat. */
export function wouldPlay(lobby: Lobby): Person[] {
  const waiting = lobby.people.filter(({ seated, benched, willing }) => !seated && (benched || willing));
  return [...seatedIn(lobby), ...waiting].filter(({ device }) => device);
}

/** The lobby set for another game. What the host chose for the table stays, and what belonged to the last game goes. */
export function switched(lobby: Lobby, from: GameKit, to: GameKit): Lobby {
  const [level, hints] = [chosenLevel(lobby, from), chosenHints(lobby, from)];
  let next: Lobby = {
    ...lobby,
    game: to.about.id,
    options: initialOptions(to.rules.options),
    stakes: lobby.stakes && { ...USUAL_STAKES, occasion: lobby.stakes.occasion },
    // The count goes on, so that a late answer to a proposal can't land on one for this game.
    house: lobby.house && { proposals: lobby.house.proposals, accepted: [] },
    level,
    hints,
    people: [],
  };
  if (level && to.rules.levelOption?.levels.includes(level)) next = withTableLevel(next, level, to);
  if (hints !== undefined) next = withHints(next, hints, to);
  next = withPeopleSeated(next, wouldPlay(lobby), to);

  for (const bot of isGameOfSkill(to) ? seatedIn(lobby).filter(({ device }) => !device) : []) {
    if (!hasRoom(next, to.about, 'player')) break;
    const own = bot.level === tableLevel(lobby, from) ? undefined : bot.level;
    next = joined(next, { ...bot, role: undefined, level: own ?? levelForNewBot(next, to) });
  }
  return { ...next, people: inOrder(lobby, next.people) };
}

const joined = (lobby: Lobby, person: Person): Lobby => ({ ...lobby, people: [...lobby.people, person] });

const isUntouched = ({ options }: Lobby, { rules }: GameKit, option: string): boolean =>
  options[option] === rules.options[option]?.initial;

/** Nothing unless the host has made a choice, here or in an earlier game. Likewise for hints. */
function chosenLevel(lobby: Lobby, kit: GameKit): Level | undefined {
  const option = kit.rules.levelOption?.name;
  if (!option || (!lobby.level && isUntouched(lobby, kit, option))) return lobby.level;
  return tableLevel(lobby, kit);
}

function chosenHints(lobby: Lobby, kit: GameKit): boolean | undefined {
  const option = kit.rules.hintOption;
  if (!option || (lobby.hints === undefined && isUntouched(lobby, kit, option))) return lobby.hints;
  return lobby.options[option] === true;
}

/** Fills the roles that so many newcomers would, each with someone who had it if there is one. */
function withPeopleSeated(empty: Lobby, people: Person[], { about }: GameKit): Lobby {
  const open: Role[] = [];
  let trial = empty;
  for (const person of people) {
    const role = nextRole(trial, about);
    if (!role) break;
    open.push(role);
    trial = joined(trial, withRole({ ...person, seated: true }, role));
  }
  const sitting = people.slice(0, open.length);
  const kept = sitting.map(({ role = 'player' }) =>
    open.includes(role) ? open.splice(open.indexOf(role), 1)[0] : undefined,
  );
  return {
    ...empty,
    people: people.map(({ id, name, device }, place) =>
      place < sitting.length
        ? withRole({ id, name, device, seated: true }, kept[place] ?? open.shift())
        : { id, name, device, seated: false, benched: true },
    ),
  };
}

/** Everyone in their old order, which keeps neighbours and teams. Those who chose to watch stay as they are. */
function inOrder(before: Lobby, placed: Person[]): Person[] {
  return [...seatedIn(before), ...before.people.filter(({ seated }) => !seated)].flatMap(
    (person) => placed.find(({ id }) => id === person.id) ?? (person.device ? person : []),
  );
}
