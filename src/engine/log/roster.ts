import type { Card } from '../../crypto/card';
import type { Seat } from '../game';
import { at, range } from '../lists';
import type { DraftOf, Start } from './entries';
import { Breach, insist } from './verdict';

/**
 * A bot makes the seat's moves if it is a `bot`'s, is `covered` for an absent player, is on `autoplay` at its
 * player's wish, or was `left`.
 */
export type Control = 'player' | 'bot' | 'covered' | 'autoplay' | 'left';
type Occupant = Start['seats'][number];

export interface Sitter extends Occupant {
  control: Control;
  /** Set while a substitute plays: whom the seat goes back to. */
  owner?: Occupant;
}

const namesOf = ({ person, device = person }: Occupant, seat: Seat): [string, Seat][] => [
  [person, seat],
  [device, seat],
];

/** Who referees and who plays each seat, at one point of the log. It never changes in place. */
export class Roster {
  /** The devices that hold seats, other than the referee, in seat order. */
  readonly guests: string[];
  /** The guests whose people are making their own moves. */
  readonly playingGuests: string[];
  /** By device. A host asks for every guest's after every task. */
  private readonly held = new Map<string, Seat[]>();

  private constructor(
    readonly referee: string,
    readonly sitters: readonly Sitter[],
    /** Of every device that has had a part in the match. */
    readonly cards: readonly Card[],
    /** The id of every person, and the key of every device, that has sat in the match, with the seat. */
    readonly sat: ReadonlyMap<string, Seat>,
  ) {
    for (const [seat, { device, control }] of sitters.entries()) {
      if (device && control !== 'left') this.held.set(device, [...this.seatsOf(device), seat]);
    }
    this.guests = [...this.held.keys()].filter((device) => device !== referee);
    const playing = new Set(sitters.flatMap(({ device, control }) => (control === 'player' ? [device] : [])));
    this.playingGuests = this.guests.filter((guest) => playing.has(guest));
  }

  static from({ referee, seats, cards }: Start): Roster {
    const sitters = seats.map((seat): Sitter => ({ ...seat, control: seat.device ? 'player' : 'bot' }));
    return new Roster(referee, sitters, cards, new Map(seats.flatMap(namesOf)));
  }

  sitter(seat: Seat): Sitter {
    if (seat >= this.sitters.length) throw new Breach('malformed');
    return at(this.sitters, seat);
  }

  card(device: string | undefined): Card | undefined {
    return this.cards.find(({ key }) => key === device);
  }

  /** The seats that a device holds. One that was left is no longer held. */
  seatsOf(device: string): Seat[] {
    return [...(this.held.get(device) ?? [])];
  }

  get automatic(): Seat[] {
    return this.where(({ control }) => control !== 'player');
  }

  /** The seats that a person holds, whoever is making their moves. */
  get people(): Seat[] {
    return this.where(({ device, control }) => !!device && control !== 'left');
  }

  /** Those of them who are players, and not judges or audience. */
  get peoplePlaying(): Seat[] {
    return this.people.filter((seat) => (this.sitter(seat).role ?? 'player') === 'player');
  }

  /** The seat that someone has had. One who quits and comes back is a new person, but on the same device. */
  formerSeat(person: string, device: string): Seat | undefined {
    return this.sat.get(person) ?? (this.seatsOf(device).length === 0 ? this.sat.get(device) : undefined);
  }

  /** Where a latecomer would sit: in the seat that they left, or a new one. Nothing if they may not join. */
  seatForJoiner(person: string, device: string): Seat | undefined {
    const former = this.formerSeat(person, device);
    if (former === undefined) return this.sitters.length;
    const sitter = this.sitter(former);
    const own = sitter.person === person || sitter.device === device;
    return own && sitter.control === 'left' ? former : undefined;
  }

  refereedBy(referee: string): Roster {
    return new Roster(referee, this.sitters, this.cards, this.sat);
  }

  /** Changes who makes a seat's moves, which must now be one of `from`. */
  controlled(seat: Seat, from: Control[], control: Control): Roster {
    const sitter = this.sitter(seat);
    insist(from.includes(sitter.control), seat);
    return this.seated(seat, { ...sitter, control });
  }

  /** A substitute must be new to the match. A seat's own player may come back on another device. */
  afterSit({ seat, name, person, card, lasting }: DraftOf<'sit'>): Roster {
    const { control, owner, ...present } = this.sitter(seat);
    const principal = owner ?? present;
    insist(this.formerSeat(person, card.key) === undefined || (lasting && person === principal.person), seat);
    insist(lasting || (principal.device && control !== 'left'), seat);
    const sitter: Sitter = { name, person, device: card.key, role: present.role, control: 'player' };
    return this.seated(seat, lasting ? sitter : { ...sitter, owner: principal }, card);
  }

  /** Whether a seat would only move to another device of its own player. */
  staysWithPlayer({ seat, person, lasting }: DraftOf<'sit'>): boolean {
    return lasting && this.people.includes(seat) && this.sitter(seat).person === person;
  }

  afterReturn(seat: Seat): Roster {
    const { owner } = this.sitter(seat);
    insist(owner, seat);
    return this.seated(seat, { ...owner, control: 'player' });
  }

  afterJoin({ seat, name, person, card }: DraftOf<'join'>): Roster {
    insist(seat === this.seatForJoiner(person, card.key));
    const { role } = this.sitters[seat] ?? {};
    return this.seated(seat, { name, person, device: card.key, role, control: 'player' }, card);
  }

  private seated(seat: Seat, sitter: Sitter, card?: Card): Roster {
    const cards = card && !this.card(card.key) ? [...this.cards, card] : this.cards;
    const sat = new Map([...this.sat, ...namesOf(sitter, seat)]);
    return new Roster(this.referee, this.sitters.toSpliced(seat, 1, sitter), cards, sat);
  }

  private where(test: (sitter: Sitter) => boolean): Seat[] {
    return range(this.sitters.length).filter((seat) => test(this.sitter(seat)));
  }
}
