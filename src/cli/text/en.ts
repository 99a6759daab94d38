import type { GameKit } from '../../engine/kit';
import type { FileFault } from '../../engine/log/export';
import type { BreachCode, RemarkCode } from '../../engine/log/verdict';
import type { OptionField } from '../../engine/options';
import type { ScenarioRefusal } from '../../engine/scenario';
import type { FaultCode } from '../../engine/scenario-input';
import { POWERS } from '../../games/diplomacy/provinces';

const help = `Usage: parlour [COMMAND]

  serve [--port N] [--host]  Serve the app and its broker. This is the default.
                             --host lets other devices on your network join.
  list                       List the games.
  scenario FILE              Play the scenario on each line of FILE.
  simulate GAME              Play bots against each other.
      --seats N              Players (default: the fewest that the game allows)
      --matches M            Matches to play (default: 100)
      --seed S               The same seed gives the same result (default: 1)
      --bots A,B,...         random, easy, medium or hard, seat by seat;
                             the last fills the table (default: medium)
  verify FILE                Audit an exported match. Exits 0 only if it is verified.
  adjudicate FILE            Play the Diplomacy position on each line of FILE.

  --help, --version

FILE may be - for standard input. Results go to standard output as JSON.`;

const usage = {
  hint: 'Run "parlour --help" for the commands.',
  unknownCommand: (name: string, known: string[]): string =>
    `There is no command "${name}". The commands are ${known.join(', ')}.`,
  unknownFlag: (command: string, flag: string): string => `"${command}" has no option ${flag}.`,
  needsValue: (flag: string): string => `--${flag} needs a value.`,
  takesNoValue: (flag: string): string => `--${flag} takes no value.`,
  needsArgument: (command: string, name: string): string => `"${command}" needs a ${name}.`,
  extraArgument: (command: string, extra: string): string => `"${command}" has no use for "${extra}".`,
  badInteger: (flag: string, typed: string, min: number, max: number): string =>
    `--${flag} must be a whole number from ${min} to ${max}, not "${typed}".`,
  unknownLevel: (typed: string, known: readonly string[]): string =>
    `There is no bot level "${typed}". The levels are ${known.join(', ')}.`,
  tooManyBots: (bots: number, seats: number): string => `--bots names ${bots} bots for ${seats} seats.`,
};

const fileErrors: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

const refusals: Record<ScenarioRefusal, string> = {
  notYourTurn: 'That seat is not being asked for a move.',
  alreadySealed: 'That seat has already sealed its move for this round.',
  unreadable: 'That is not a move in this game.',
  matchOver: 'The match is over.',
  noSuchSeat: 'There is no such seat. Seats count from 0.',
  needsSeat: 'Only "timeout" goes without a seat.',
  alreadyLeft: 'That seat’s player has already left.',
  cannotJoin: 'Nobody can join this game now.',
  badNote: 'The note is already taken, or is not one that this seat can open, or its text is wrong.',
};

const FIELD_SHAPES: Partial<Record<string, string>> = {
  seats: '"seats" is a number.',
  options: '"options" is an object of numbers, strings and booleans. Only a deck may be a list of strings.',
  deals: '"deals" is a list of {"hands": [[card, …], …], "stock": [card, …]}.',
  moves: '"moves" is a list of [seat, "text"].',
};

function allowedBy(field: OptionField): string {
  switch (field.kind) {
    case 'integer':
      return `a whole number from ${field.min} to ${field.max}`;
    case 'switch':
      return 'true or false';
    case 'choice':
      return `one of ${field.values.join(', ')}`;
    case 'cards':
      return `a list of ${field.min} to ${field.max} cards`;
  }
}

const faults: Record<FaultCode, (detail: string, kit: GameKit) => string> = {
  badField: (path) =>
    `The scenario is wrong at "${path}". ${FIELD_SHAPES[path.split('.')[0] ?? ''] ?? ''}`.trimEnd(),
  badSeats: (seats, { about: { id, minSeats, maxSeats } }) =>
    `"${id}" is for ${minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`} players, not ${seats}.`,
  badOption(name, { about, rules: { options } }) {
    const field = Object.hasOwn(options, name) ? options[name] : undefined;
    return field
      ? `The option "${name}" must be ${allowedBy(field)}.`
      : `"${about.id}" has no option "${name}".`;
  },
  unknownCard: (card) => `"${card}" is not among the cards that this game deals or draws.`,
  repeatedCard: (card) => `"${card}" appears more often than the deck holds it.`,
  tooManyHands: (hands) => `There are more hands than the ${hands} that are dealt.`,
  handTooLong: (size) => `A hand has more than the ${size} cards that are dealt.`,
  stockTooLong: (size) => `The stock has more than the ${size} cards that the deal leaves.`,
  dealsNoHands: () => 'This game deals no hands.',
  optionsClash: (name) => `The value of the option "${name}" does not go with the other options.`,
  dealsOnce: () => 'This game takes one deal, whose stock covers the whole match.',
};

const POSITION_SHAPES: Partial<Record<string, string>> = {
  phase: '"phase" is a code such as "S1901M".',
  units: '"units" is like {"FRANCE": ["A PAR", "F BRE"]}.',
  dislodged: '"dislodged" is like {"FRANCE": ["A PAR"]}.',
  centers: '"centers" is like {"FRANCE": ["PAR", "BRE"]}.',
  orders: '"orders" is like {"S1901M": {"FRANCE": ["A PAR - BUR"]}}.',
};

const adjudication = {
  noPositions: 'The file holds no positions.',
  badField: (path: string | null): string =>
    path === null
      ? 'A position is an object with "phase", "units", "centers" and "orders".'
      : `The position is wrong at "${path}". ${POSITION_SHAPES[path.split('.')[0] ?? ''] ?? ''}`.trimEnd(),
  badPhase: (code: string): string =>
    `There is no phase "${code}". The phases of 1901 are S1901M, S1901R, F1901M, F1901R and W1901A.`,
  earlyPhase: (code: string): string => `There are orders for "${code}", which is before play starts.`,
  repeatedPhase: (code: string): string => `"orders" names the phase "${code}" twice.`,
  unknownPower: (name: string): string => `There is no power "${name}". The powers are ${POWERS.join(', ')}.`,
  badUnit: (unit: string): string => `"${unit}" is not a unit, such as "A PAR" or "F STP/SC".`,
  cannotStand: (unit: string): string =>
    `"${unit}" can’t stand there. An army needs land, and a fleet needs a sea or a coast, named if there are two.`,
  sharedProvince: (province: string): string => `There are two units in ${province}.`,
  notACentre: (name: string): string => `"${name}" is not a supply centre.`,
  sharedCentre: (centre: string): string => `Two powers own ${centre}.`,
  dislodgedOutOfPhase: 'Only a retreat phase can start with dislodged units.',
};

const breaches: Record<BreachCode, string> = {
  malformed: 'It can’t be read, or holds something that no log may hold.',
  badSignature: 'It does not carry the referee’s signature.',
  brokenChain: 'It is out of sequence, so entries have been removed, added or moved.',
  differentLogs: 'It follows on from a different log than this one.',
  forgedMove: 'It holds a move that the player did not sign.',
  reorderedMove: 'It holds a move that was repeated, or put out of its order.',
  outOfTurn: 'It holds a move made out of turn.',
  illegalMove: 'It holds a move that the rules do not allow.',
  stackedDeck: 'The shuffle is not the one that the referee was committed to.',
  missingNonce: 'Play began before every device had added to the shuffle.',
  wrongView: 'The player was shown something other than the true position.',
  changedBid: 'A sealed move was changed.',
  copiedBid: 'A sealed move was copied from another player.',
  rolledBackBid: 'The latest sealed move was dropped, or replaced by an older one.',
  falseTimeout: 'It records a timeout that can’t have happened.',
  falseTerm: 'A device took over as referee without the right to.',
  outOfOrder: 'It can’t come at this point in a match.',
  duelJoined: 'It lets a latecomer or a substitute into a duel.',
  falseRuling: 'It records a vote, a ruling, an award or stakes that the table rules don’t allow.',
};

const remarks: Record<RemarkCode, string> = {
  missingReveal: 'The sealed move was never revealed, and counted as a timeout.',
  falseReveal: 'What was revealed was not the sealed move, and counted as a timeout.',
  illegalReveal: 'The sealed move was illegal, and counted as a timeout.',
  droppedChange: 'A change to the sealed move did not reach the log.',
  leftOut: 'The player was absent, and had no part in the shuffle.',
};

function fileFault(fault: FileFault): string {
  switch (fault.code) {
    case 'notJson':
      return 'The file is not JSON. It may have been cut short.';
    case 'foreign':
      return 'The file is not a match exported from Parlour.';
    case 'notAMatch':
      return `The file is a Parlour ${fault.kind}, not a match. Open it in the app.`;
    case 'tooLarge':
      return `The file is over ${fault.mostBytes / 2 ** 20} MB, which is too large for a match.`;
    case 'badChecksum':
      return 'The file was changed or damaged after it was saved: its checksum does not match.';
    case 'cutLog':
      return 'The log stops before the end of the match, though the file says that it ended. It was cut short.';
    case 'newerFormat':
      return 'The file comes from a newer Parlour. Update to check it.';
    case 'damaged':
      return `The file’s "${fault.field}" is missing, or of the wrong kind.`;
    case 'otherRules':
      return `The moves can’t be replayed: this Parlour lacks version ${fault.version} of the rules of "${fault.game}".`;
    case 'altered':
      return `The file’s "${fault.field}" is not what its signed log says.`;
    case 'unfinished':
      return fault.unopened === undefined
        ? 'The log stops before the end of the match.'
        : `The log stops before the end of the match, and the hand dealt at entry ${fault.unopened} was never opened.`;
  }
}

export const text = {
  help,
  usage,
  failure: (message: string): string => `parlour: ${message}`,
  cannotRead: (path: string, reason: string): string => `Can’t read "${path}": ${reason}.`,
  fileErrors,
  unknownGame: (id: string, known: string[]): string =>
    `There is no game "${id}". The games are ${known.join(', ')}.`,

  noScenarios: 'The file holds no scenarios.',
  notJson: 'This line is not valid JSON.',
  namesNoGame: (known: string[]): string =>
    `A scenario is an object whose "game" is one of ${known.join(', ')}.`,
  crashed: (message: string): string => `The game’s code failed: ${message}`,
  inDeal: (index: number, sentence: string): string => `In deals[${index}]: ${sentence}`,
  refusals,
  faults,
  adjudication,

  entry: (entry: number): string => `Entry ${entry}:`,
  /** The seat is the one that the entry concerns, which is not always the one at fault. */
  entryOf: (entry: number, seat: number, name: string | undefined): string =>
    `Entry ${entry}, concerning ${name === undefined ? `seat ${seat}` : `${name} (seat ${seat})`}:`,
  breaches,
  remarks,
  fileFault,
};
