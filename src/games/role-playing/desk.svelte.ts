import { createContext } from 'svelte';
import type { Seat } from '../../engine/game';
import type { BoardProps } from '../../widgets/board';
import { isReplaying } from '../../widgets/replaying';
import { check, nextNote } from './legal';
import type { Move } from './moves';
import type { RolePlaying, View } from './shapes';
import type { Text } from './text/en';

type Props = BoardProps<RolePlaying, Text>;

/** What every part of the board works with. */
export class Desk {
  private readonly replaying = isReplaying();

  constructor(private readonly current: () => Props) {}

  get props(): Props {
    return this.current();
  }

  get view(): View {
    return this.props.view;
  }

  get writing(): boolean {
    const { viewer, members, over } = this.view;
    return !over && !this.replaying && !!members[viewer ?? -1]?.present;
  }

  /** Everyone in the campaign but the viewer, with the Game Master first. */
  get others(): Seat[] {
    return this.cast.filter((seat) => seat !== this.view.viewer && this.view.members[seat]?.present);
  }

  get cast(): Seat[] {
    const { members, master, viewer } = this.view;
    const place = (seat: Seat): number => {
      if (seat === master) return 0;
      if (seat === viewer) return 1;
      if (members[seat]?.outside === 'waiting') return 2;
      return members[seat]?.present ? 3 : 4;
    };
    return [...members.keys()].sort((first, second) => place(first) - place(second));
  }

  readonly nameOf = (seat: Seat): string => this.props.players[seat]?.name ?? '';

  allows(move: Move): boolean {
    return this.writing && !check(this.view, move);
  }

  noteTo(to: Seat[], text: string): Extract<Move, { note: unknown }>['note'] {
    return { id: nextNote(this.view), to: to.filter((seat) => this.others.includes(seat)), text };
  }
}

export const [getDesk, setDesk] = createContext<Desk>();
