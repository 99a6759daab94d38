import type { Seat, Viewer } from '../../engine/game';

/** Actor, film, actor and so on, so that neighbouring links always share an actor. */
export type Chain = string[];

/** What became of an objection or a challenge. It has `lapsed` if no ruling came in time. */
export type Dispute = 'open' | 'stands' | 'falls' | 'lapsed';

/** One player's part in a round. The disputes are those raised against it. */
export interface Entry {
  actor: string | null;
  objection: Dispute | null;
  chain: Chain | null;
  challenge: Dispute | null;
}

export interface Round {
  /** By seat. */
  entries: Entry[];
  /** Earlier pairs of actors in this round, which were the same or too obscure. */
  setAside: Entry[][];
  winner: Seat | null;
}

/** `ruling` settles objections, and `checking` settles challenges. */
export type Phase = 'naming' | 'objecting' | 'ruling' | 'chaining' | 'challenging' | 'checking' | 'over';

export type Ending = 'target' | 'cap' | 'forfeit';

export interface State {
  target: number;
  /** None if the table has no judge, or the judge has left. */
  judge: Seat | null;
  scores: number[];
  phase: Phase;
  /** Who has yet to answer in this phase. While there are disputes, the players whose entries are disputed. */
  pending: Seat[];
  round: Round;
  past: Round[];
  result: { ending: Ending; winner: Seat | null } | null;
}

export interface View extends State {
  viewer: Viewer;
}

export type Answer = 'accept' | 'object' | 'challenge' | 'allow' | 'reject';

export type Move =
  { type: 'name'; actor: string } | { type: 'chain'; chain: Chain } | { type: Answer | 'pass' };

export type Event =
  | { type: 'named'; actors: string[] }
  | { type: 'nameAgain' }
  | { type: 'disputed'; by: Seat; what: 'actor' | 'chain' }
  | { type: 'ruled'; owner: Seat; what: 'actor' | 'chain'; verdict: Exclude<Dispute, 'open'> }
  | { type: 'posted'; links: (number | null)[] }
  | { type: 'scored'; winner: Seat | null }
  | { type: 'left'; seat: Seat };

export interface Bacon {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: { target: number };
  refusal: 'notNow' | 'noName' | 'nameTooLong' | 'setAside' | 'brokenChain' | 'chainTooLong' | 'wrongEnds';
}
