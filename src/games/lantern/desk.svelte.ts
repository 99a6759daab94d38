import type { Seat } from '../../engine/game';
import type { BoardProps } from '../../widgets/board';
import { check } from './legal';
import type { Lantern, Move } from './shapes';
import type { Text } from './text/en';

/** What the parts of the board share. */
export interface Desk extends Pick<BoardProps<Lantern, Text>, 'view' | 'text' | 'drafts'> {
  nameOf: (seat: Seat) => string;
  isBot: (seat: Seat) => boolean;
  /** Makes the move, or says why it can't be made. */
  attempt: (move: Move, onsent?: () => void) => void;
}

export function deskOf({ view, text, drafts, players, play, explain }: BoardProps<Lantern, Text>): Desk {
  return {
    view,
    text,
    drafts,
    nameOf: (seat) => players[seat]?.name ?? '',
    isBot: (seat) => players[seat]?.bot ?? false,
    attempt(move, onsent) {
      const refusal = check(view, move);
      if (refusal) explain(refusal);
      else play(move, onsent);
    },
  };
}
