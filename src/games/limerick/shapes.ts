import type { Seat, Viewer } from '../../engine/game';
import type { Role } from '../../engine/roles';

export interface Poem {
  poet: Seat;
  lines: string[];
}

export interface Ballot {
  voter: Seat;
  poet: Seat;
  /** The Poet Laureate's public message, or empty. */
  praise: string;
}

export interface Verdict {
  winner: Seat;
  by: 'votes' | 'firstPosted' | 'default' | 'dice';
}

export interface State {
  roles: Role[];
  phase: 'writing' | 'voting' | 'rolling' | 'over';
  /** In the order in which they were posted. */
  poems: Poem[];
  /** Poets whose time ran out, and anyone who has left. */
  out: Seat[];
  /** Empty until the vote closes. */
  ballots: Ballot[];
  verdict: Verdict | null;
}

/** Nothing is secret but a sealed vote, and that never enters the state. */
export interface View extends State {
  viewer: Viewer;
}

export type Move =
  | { type: 'post'; lines: string[] }
  | { type: 'vote'; poet: Seat }
  /** The Poet Laureate's vote, with a message. */
  | { type: 'praise'; poet: Seat; text: string }
  | { type: 'abstain' };

export type Event =
  { type: 'posted'; poem: Poem } | { type: 'defaulted'; poet: Seat } | { type: 'verdict'; verdict: Verdict };

export interface Limerick {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal: 'notWriting' | 'notVoting' | 'fiveLines' | 'overlong' | 'noSuchPoet' | 'laureateOnly';
}
