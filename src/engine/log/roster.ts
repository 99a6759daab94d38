import type { Seat } from '../game';
import { at, range } from '../lists';
import type { Start } from './entries';
import { Breach } from './verdict';

/** A bot makes the seat's moves if it is a `bot`'s, is `covered` for an absent player, or was `left`. */
export type Control = 'player' | 'bot' | 'covered' | 'left';
export type Sitter = Start['seats'][number] & { control: Control };

/** Who referees and who plays each seat, at one point of the log. It never changes in place. */
export class Roster {
  constructor(
    readonly referee: string,
    readonly sitters: readonly Sitter[],
  ) {}

  static from({ referee, seats }: Start): Roster {
    return new Roster(
      referee,
      seats.map((seat) => ({ ...seat, control: seat.device ? 'player' : 'bot' })),
    );
  }

  sitter(seat: Seat): Sitter {
    if (seat >= this.sitters.length) throw new Breach('malformed');
    return at(this.sitters, seat);
  }

  with(seat: Seat, change: Partial<Sitter>): Roster {
    return new Roster(this.referee, this.sitters.with(seat, { ...this.sitter(seat), ...change }));
  }

  private where(test: (sitter: Sitter) => boolean): Seat[] {
    return range(this.sitters.length).filter((seat) => test(this.sitter(seat)));
  }

  /** The seats that a device holds. One that was left is no longer held. */
  seatsOf(device: string): Seat[] {
    return this.where((sitter) => sitter.device === device && sitter.control !== 'left');
  }

  get automatic(): Seat[] {
    return this.where(({ control }) => control !== 'player');
  }

  /** The devices that hold seats, other than the referee, in seat order. */
  get guests(): string[] {
    const devices = this.sitters.flatMap(({ device, control }) =>
      device && control !== 'left' ? [device] : [],
    );
    return [...new Set(devices)].filter((device) => device !== this.referee);
  }
}
