import type { Refusal, Seat, Shapes, Viewer } from '../engine/game';
import type { Notes } from '../engine/notes';
import type { Role } from '../engine/roles';
import type { Drafts } from './drafts.svelte';

/** A seat as the screen shows it. */
export interface Player {
  seat: Seat;
  /** A right-to-left name comes between Unicode isolates, so that it can go into any sentence. */
  name: string;
  role: Role;
  /** A bot is making this seat's moves, whether or not the seat began as a bot's. */
  bot: boolean;
  presence: 'here' | 'reconnecting' | 'away';
  /** The table is waiting for this seat's move. */
  toMove: boolean;
  /** The seat has put in its move for the open sealed round. */
  sealed: boolean;
}

/** All that a game's `Board.svelte` is given. */
export interface BoardProps<S extends Shapes = Shapes, Text = unknown> {
  view: S['view'];
  /** The events of the step that led to this view. */
  events: S['event'][];
  /** `null` for a watcher, and while the curtain is drawn on a shared device. */
  viewer: Viewer;
  players: Player[];
  /** The viewer is being asked for a move and can make one now. */
  active: boolean;
  /** The viewer's move that is sealed or still on its way, to be shown as made. */
  sent: S['move'] | undefined;
  /** When the viewer's time runs out, by `Date.now()`, if a clock is running. */
  deadline: number | undefined;
  /** The notes that the viewer can read. */
  notes: Notes;
  /** What the viewer has typed or marked in this match and not sent. Nobody else on the device is given it. */
  drafts: Drafts;
  /** Scales how long things stay up: 1 as designed, down to 0 for no waiting. */
  tempo: number;
  text: Text;
  /** `onsent` is called once the move is safely stored, and not if it is refused. */
  play: (move: S['move'], onsent?: () => void) => void;
  /** The move of the hint that is on show, if any. It is reactive, and a board may mark the move. */
  tip: () => S['move'] | undefined;
  /** Tells the player why a dimmed choice is not allowed. */
  explain: (refusal: Refusal<S['refusal']>) => void;
}

/** What a game's `Held.svelte` is given, to draw one hidden card face up. It is sized by its font. */
export interface HeldProps<Item = string, View = unknown> {
  item: Item;
  /** The card's name. */
  label: string;
  /** The public view. */
  view: View;
}
