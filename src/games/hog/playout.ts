// A quick model of the trading, in which hands are counts by item and everyone collects what they have most of.
import { HAND_SIZE, MOST_TRADED } from './shapes';

/** How often, out of 1, a seat that has an offer up and can't trade makes another. */
const RESTLESS = 0.3;
/** How often an offer is of any part of a set. */
const IMPULSIVE = 0.25;
/** The chance, shared among the other seats, that an offer is taken by one who has only just seen it. */
const SNATCHES = 0.5;

const tradeKey = (partner: number, count: number): number => partner * MOST_TRADED + count;

/** Items are numbered by their place among the goods, of which there are as many as seats. */
export class Market {
  /** By seat, then item. */
  private readonly held: Int8Array;
  private readonly offerItems: Int8Array;
  /** 0 for a seat with no offer up. */
  private readonly offerCounts: Int8Array;
  private readonly offeredAt: Int32Array;
  /** When each seat last looked at the offers, and the trade that it will not undo. */
  private readonly seenAt: Int32Array;
  private readonly lastTrades: Int8Array;
  private clock = 0;
  private word = 1;

  constructor(private readonly seats: number) {
    this.held = new Int8Array(seats * seats);
    this.offerItems = new Int8Array(seats);
    this.offerCounts = new Int8Array(seats);
    this.offeredAt = new Int32Array(seats);
    this.seenAt = new Int32Array(seats);
    this.lastTrades = new Int8Array(seats);
  }

  /** The seed fixes who acts when, so that two moves can be compared on the same luck. */
  reset(hands: readonly (readonly number[])[], seed: number): void {
    this.held.fill(0);
    this.offerCounts.fill(0);
    this.lastTrades.fill(0);
    this.clock = 0;
    this.word = seed;
    hands.forEach((hand, seat) => {
      for (const item of hand) this.add(seat, item, 1);
    });
  }

  count(seat: number, item: number): number {
    return this.held[seat * this.seats + item] ?? 0;
  }

  collected(seat: number): number {
    let most = 0;
    for (let item = 1; item < this.seats; item++)
      if (this.count(seat, item) > this.count(seat, most)) most = item;
    return most;
  }

  offer(seat: number, item: number, count: number): void {
    this.offerItems[seat] = item;
    this.offerCounts[seat] = count;
    this.offeredAt[seat] = ++this.clock;
  }

  /** Has a seat offer so many of something that it can spare, if it has that many. */
  offerAny(seat: number, count: number): void {
    const item = this.spare(seat, this.collected(seat), count, this.fraction());
    if (item >= 0) this.offer(seat, item, count);
  }

  /** Takes everyone to have seen the offers that are up. */
  announce(): void {
    this.seenAt.fill(this.clock);
  }

  accept(seat: number, item: number, partner: number): void {
    const count = this.offerCounts[partner] ?? 0;
    const taken = this.offerItems[partner] ?? 0;
    this.add(seat, item, -count);
    this.add(partner, item, count);
    this.add(partner, taken, -count);
    this.add(seat, taken, count);
    this.offerCounts[seat] = this.offerCounts[partner] = 0;
    this.lastTrades[seat] = tradeKey(partner, count);
    this.lastTrades[partner] = tradeKey(seat, count);
  }

  /** Lets seats act in a random order, and gives the first to call hog, if any does. */
  run(moves: number): number | undefined {
    for (let move = 0; move < moves; move++) {
      const seat = Math.floor(this.fraction() * this.seats);
      const kept = this.collected(seat);
      if (this.count(seat, kept) === HAND_SIZE) return seat;
      this.act(seat, kept, this.fraction(), this.fraction());
    }
    return undefined;
  }

  private act(seat: number, kept: number, mood: number, whim: number): void {
    const newest = mood * (this.seats - 1) < SNATCHES ? this.clock : (this.seenAt[seat] ?? 0);
    this.seenAt[seat] = this.clock;
    let partner = -1;
    let given = -1;
    let most = 0;
    for (let other = 0; other < this.seats; other++) {
      const count = this.offerCounts[other] ?? 0;
      if (other === seat || count <= most || (this.offeredAt[other] ?? 0) > newest) continue;
      const item =
        this.lastTrades[seat] === tradeKey(other, count) ? -1 : this.spare(seat, kept, count, whim);
      if (item < 0) continue;
      partner = other;
      given = item;
      most = count;
    }
    if (partner >= 0) this.accept(seat, given, partner);
    else if (this.offerCounts[seat] === 0 || mood > 1 - RESTLESS) this.offerSome(seat, kept, whim);
  }

  /** Mostly the whole of a large set. */
  private offerSome(seat: number, kept: number, whim: number): void {
    let total = 0;
    for (let item = 0; item < this.seats; item++) total += this.appeal(seat, kept, item);
    let left = whim * total;
    let item = 0;
    while (item < this.seats - 1 && (left -= this.appeal(seat, kept, item)) >= 0) item++;
    const most = Math.min(MOST_TRADED, this.count(seat, item));
    const part = (whim * 1000) % 1;
    this.offer(seat, item, part < IMPULSIVE ? 1 + Math.floor((most * part) / IMPULSIVE) : most);
  }

  private appeal(seat: number, kept: number, item: number): number {
    const count = item === kept ? 0 : this.count(seat, item);
    return count * count * count;
  }

  /** An item that the seat does not collect and has enough of, a whole set if it can be, or else -1. */
  private spare(seat: number, kept: number, count: number, whim: number): number {
    const start = Math.floor(whim * this.seats);
    let found = -1;
    for (let step = 0; step < this.seats; step++) {
      const item = (start + step) % this.seats;
      const held = item === kept ? 0 : this.count(seat, item);
      if (held === count) return item;
      if (held > count) found = item;
    }
    return found;
  }

  private add(seat: number, item: number, count: number): void {
    this.held[seat * this.seats + item] = this.count(seat, item) + count;
  }

  private fraction(): number {
    this.word ^= this.word << 13;
    this.word ^= this.word >>> 17;
    this.word ^= this.word << 5;
    return (this.word >>> 0) / 2 ** 32;
  }
}
