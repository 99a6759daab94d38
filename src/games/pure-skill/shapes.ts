import type { Seat, Viewer } from '../../engine/game';
import type { Card, Rank } from '../../equipment/cards';

export interface Bid {
  card: Card;
  /** Unless the player chose it, the card was drawn at random: their time ran out, or they had left. */
  by: 'player' | 'timeout' | 'bot';
}

export interface Round {
  prize: Card;
  /** By seat. */
  bids: Bid[];
  /** `null` when the prize was discarded. */
  taker: Seat | null;
}

export interface Bidder {
  /** The cards not yet bid, lowest first. */
  pack: Card[];
  take: Card[];
  left: boolean;
}

export interface State {
  /** The prizes not yet turned, lowest first. Their order is not decided until each is drawn. */
  spades: Card[];
  /** `null` once the last round is over. */
  prize: Card | null;
  bidders: Bidder[];
  /** The finished rounds. */
  rounds: Round[];
}

/** Nothing in this game is secret but a sealed bid, and that never enters the state. */
export interface View extends State {
  viewer: Viewer;
}

export interface Move {
  type: 'bid';
  rank: Rank;
}

export type Event =
  | { type: 'prize'; prize: Card; number: number }
  | { type: 'reveal'; round: Round }
  | { type: 'left'; seat: Seat };

export interface PureSkill {
  state: State;
  move: Move;
  view: View;
  event: Event;
  options: Record<string, never>;
  refusal: 'alreadyBid' | 'notBidding' | 'noSuchCard';
}
