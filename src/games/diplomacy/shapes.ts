import type { Seat, Viewer } from '../../engine/game';
import type { Chronicle } from '../../equipment/chronicle';
import type { Order, Result } from './orders';
import type { Phase, Position } from './position';
import type { Power } from './provinces';

export type Options = {
  /** `random`, `chosen` or `preference`. */
  powers: string;
  /** Who has the powers that no person has: `bots` or `disorder`. */
  vacant: string;
  /** `full`, `public` or `none`. */
  press: string;
  /** Each `off`, or a time such as `5m`, `12h` or `3d`. */
  moveClock: string;
  retreatClock: string;
  buildClock: string;
  /** `none`, or a year. */
  endYear: string;
};

export type Move =
  /** All of a power's orders for the phase. A later set replaces an earlier one. */
  | { type: 'orders'; orders: Order[] }
  | { type: 'choose'; power: Power }
  /** Best first. It may be short, or empty for no preference. */
  | { type: 'prefer'; powers: Power[] }
  /** The group that is to share the win, the claimant among them. None withdraws the claim. */
  | { type: 'claim'; powers: Power[] };

/** A phase that has been played. */
export interface Turn {
  before: Position;
  results: Result[];
}

export interface Ending {
  how: 'solo' | 'shared' | 'year';
  /** A power in civil disorder can be among them, though it has no seat to win. */
  powers: Power[];
}

export interface State {
  options: Options;
  /** By seat, and `null` until it is assigned. A power that no seat has is in civil disorder. */
  powers: (Power | null)[];
  position: Position;
  history: Chronicle<Turn>;
  /** By seat: the group that it claims a shared win for, if any. Claims lapse when centres are next counted. */
  claims: Power[][];
  ending: Ending | null;
}

/** Nothing is hidden but sealed orders, and those are not in the state. */
export interface View extends State {
  viewer: Viewer;
  /** What the viewer is being asked for. */
  asked: 'choose' | 'prefer' | 'orders' | null;
  /** Whether the viewer may make or withdraw a claim now. */
  mayClaim: boolean;
}

export type Event =
  | { type: 'assigned'; seat: Seat; power: Power }
  /** The phase is the last of the view's history. */
  | { type: 'played'; phase: Phase; moved: number; dislodged: number }
  | { type: 'counted'; year: number; centres: { power: Power; count: number }[] }
  | { type: 'claimed'; seat: Seat; powers: Power[] }
  | { type: 'late'; seat: Seat }
  | { type: 'resigned'; seat: Seat }
  | { type: 'ended'; ending: Ending };

/** The `detail` of each is the text at fault, or the order in standard notation. */
export type OrderRefusal =
  | 'unreadableOrder'
  | 'unknownName'
  /** Its `detail` is what was typed, a colon, and the candidates: `nor:NAF NAO NTH NWG NWY`. */
  | 'ambiguousName'
  | 'wrongPhase'
  | 'notYourUnit'
  | 'orderedTwice'
  | 'cannotReach'
  | 'whichCoast'
  | 'cannotSupport'
  | 'cannotConvoy'
  | 'cannotRetreat'
  | 'cannotBuild'
  | 'tooManyBuilds'
  | 'tooManyRemovals';

export interface Diplomacy {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Options;
  refusal:
    | OrderRefusal
    | 'notNow'
    | 'unknownPower'
    | 'powerTaken'
    | 'repeatedPower'
    | 'claimTooSoon'
    | 'claimWithoutYou'
    /** Its `detail` is the number of centres that the group holds. */
    | 'claimTooSmall'
    /** Its `detail` is the power, which has no centre or no seat. */
    | 'claimAbsentPower';
}
