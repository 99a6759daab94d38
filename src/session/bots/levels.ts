import type { Seat } from '../../engine/game';
import type { GameKit, Level } from '../../engine/kit';
import type { Ledger } from '../../engine/log/ledger';
import type { OptionValues } from '../../engine/options';
import type { Lobby } from '../lobby';

/** The levels that a host picks from. `random` is for tests, and for a rulebook that has it. */
export const OFFERED_LEVELS = ['easy', 'medium', 'hard'] as const;
export type OfferedLevel = (typeof OFFERED_LEVELS)[number];
const USUAL_LEVEL = 'medium';

/** Where a bot is only a stand-in, it has no levels and gives no hints. */
export const isGameOfSkill = ({ about }: GameKit): boolean => !about.needsPeople;

function levelByOption({ rules: { levelOption } }: GameKit, options: OptionValues): Level | undefined {
  return levelOption?.levels[Number(options[levelOption.name])];
}

/** The level of the next bot to sit down, and of any that has none of its own. */
export function tableLevel(lobby: Lobby, kit: GameKit): Level {
  return levelByOption(kit, lobby.options) ?? lobby.level ?? USUAL_LEVEL;
}

/** What a new bot is given: nothing where it is to follow an option, which may change during the match. */
export function levelForNewBot(lobby: Lobby, kit: GameKit): Level | undefined {
  return kit.rules.levelOption ? undefined : tableLevel(lobby, kit);
}

/** The lobby with all its bots at the table's level. */
export function levelled(lobby: Lobby, kit: GameKit): Lobby {
  const level = levelForNewBot(lobby, kit);
  return { ...lobby, people: lobby.people.map((person) => (person.device ? person : { ...person, level })) };
}

/** The lobby with a new level for the table, kept in the game's own option if it has one. */
export function withTableLevel(lobby: Lobby, level: Level, kit: GameKit): Lobby {
  const option = kit.rules.levelOption;
  if (!option) return levelled({ ...lobby, level }, kit);
  const options = { ...lobby.options, [option.name]: option.levels.lastIndexOf(level) };
  return levelled({ ...lobby, options }, kit);
}

/** The level at which a bot plays a seat. An option that has changed since the start sets every bot's. */
export function levelAt({ roster, start }: Ledger, seat: Seat, kit: GameKit, options: OptionValues): Level {
  const name = kit.rules.levelOption?.name;
  const overruled = name !== undefined && options[name] !== start.options[name];
  return (overruled ? undefined : roster.sitter(seat).level) ?? levelByOption(kit, options) ?? USUAL_LEVEL;
}
