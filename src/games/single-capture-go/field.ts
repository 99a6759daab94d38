import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import type { Square } from '../../equipment/grid';
import type { Board } from './shapes';

/** A square as one number. The board has a wall around it, so every square has four neighbours. */
export type Spot = number;

const EMPTY = -1;
const BLOT = -2;
const WALL = -3;

const CERTAIN_DOOM = 1000;
const CAPTURE = 40;
/** The peril of a group, by its liberties. One is nearly fatal, since a collision fills it as well as a letter does. */
const PERILS = range(200).map((liberties) => (liberties === 0 ? CERTAIN_DOOM : 12 / liberties ** 1.7));

const perilOf = (liberties: number): number => PERILS[liberties] ?? 0;
const cell = (numbers: Int16Array, index: number): number => numbers[index] ?? WALL;

/** The board in a form that a bot can play on many thousands of times. */
export class Field {
  alive: Seat[] = [];
  private readonly width: number;
  private readonly steps: Int16Array;
  private readonly spots: Spot[];
  private readonly start: Int16Array;
  private readonly cells: Int16Array;
  /** By spot, the spot of its group's first letter. */
  private readonly groups: Int16Array;
  /** By group, where its part of `liberties` begins: their count, and then each of them. */
  private readonly firsts: Int16Array;
  private readonly liberties: Int16Array;
  private readonly perils: Float64Array;
  /** A spot has been counted if it holds the current `mark`. */
  private readonly marks: Int32Array;
  private mark = 0;
  private readonly stack: Int16Array;

  constructor(
    { side, cells }: Board,
    private readonly players: readonly Seat[],
  ) {
    const width = (this.width = side + 1);
    const size = width * (side + 2);
    this.steps = Int16Array.of(-width, -1, 1, width);
    this.spots = cells.map((_, index) => this.spotOf({ x: index % side, y: Math.floor(index / side) }));
    this.start = new Int16Array(size).fill(WALL);
    this.spots.forEach((spot, index) => {
      const held = cells[index] ?? EMPTY;
      this.start[spot] = held === '@' ? BLOT : held;
    });
    this.cells = new Int16Array(size);
    this.groups = new Int16Array(size);
    this.firsts = new Int16Array(size);
    this.stack = new Int16Array(size);
    this.liberties = new Int16Array(5 * size);
    this.marks = new Int32Array(size);
    this.perils = new Float64Array(Math.max(...players) + 1);
    this.reset();
  }

  spotOf({ x, y }: Square): Spot {
    return (y + 1) * this.width + x;
  }

  squareOf(spot: Spot): Square {
    return { x: spot % this.width, y: Math.floor(spot / this.width) - 1 };
  }

  /** Goes back to the board that it was made from. */
  reset(): void {
    this.cells.set(this.start);
    this.alive = [...this.players];
    this.survey();
  }

  openSpots(): Spot[] {
    return this.spots.filter((spot) => cell(this.cells, spot) < 0);
  }

  lettersOf(seat: Seat): number {
    return this.spots.reduce((count, spot) => count + Number(this.cells[spot] === seat), 0);
  }

  /** Of all the seat's groups together. */
  perilOf(seat: Seat): number {
    return this.perils[seat] ?? 0;
  }

  /** Plays a round, given a spot for each of `alive`. If it dooms everyone, whoever has the single most letters lives. */
  play(spots: readonly Spot[]): void {
    const { cells, alive } = this;
    spots.forEach((spot, index) => {
      cells[spot] = spots.indexOf(spot) === spots.lastIndexOf(spot) ? (alive[index] ?? BLOT) : BLOT;
    });
    this.survey();
    const living = alive.filter((seat) => this.perilOf(seat) < CERTAIN_DOOM);
    if (living.length === alive.length) return;
    if (living.length === 0) {
      const letters = alive.map((seat) => this.lettersOf(seat));
      const leaders = alive.filter((_, index) => letters[index] === Math.max(...letters));
      this.alive = leaders.length === 1 ? leaders : [];
      return;
    }
    // No group gains a liberty by this, so the survey stands.
    for (const spot of this.spots) {
      if (cell(cells, spot) >= 0 && !living.includes(cell(cells, spot))) cells[spot] = BLOT;
    }
    this.alive = living;
  }

  /** The rule of thumb: the peril that a letter here takes from its own groups, and `zeal` times what it adds to others'. */
  worthOf(seat: Seat, spot: Spot, zeal: number): number {
    const { cells, groups, firsts, liberties, marks, steps } = this;
    const mark = ++this.mark;
    const fillsLiberty = cells[spot] === EMPTY;
    let worth = 0;
    let free = 0;
    marks[spot] = mark;
    for (let side = 0; side < 4; side++) {
      const next = spot + cell(steps, side);
      const held = cell(cells, next);
      if (held === EMPTY && marks[next] !== mark) {
        marks[next] = mark;
        free++;
      }
      if (held < 0) continue;
      // A group goes by the spot of its first letter, whose mark says that it has been met.
      const group = cell(groups, next);
      if (marks[group] === mark) continue;
      marks[group] = mark;
      const first = cell(firsts, group);
      const count = cell(liberties, first);
      if (held !== seat) {
        if (fillsLiberty) worth += zeal * ((count === 1 ? CAPTURE : perilOf(count - 1)) - perilOf(count));
        continue;
      }
      worth += perilOf(count);
      for (let index = first + 1; index <= first + count; index++) {
        const liberty = cell(liberties, index);
        if (marks[liberty] !== mark) free++;
        marks[liberty] = mark;
      }
    }
    return worth - perilOf(free);
  }

  /** Finds the groups and their liberties. */
  private survey(): void {
    const { cells, groups, firsts, liberties, marks, steps, stack, perils } = this;
    groups.fill(0);
    perils.fill(0);
    let end = 0;
    for (const group of this.spots) {
      const seat = cell(cells, group);
      if (seat < 0 || groups[group] !== 0) continue;
      const mark = ++this.mark;
      const first = (firsts[group] = end++);
      stack[0] = groups[group] = group;
      for (let height = 1; height > 0;) {
        const member = cell(stack, --height);
        for (let side = 0; side < 4; side++) {
          const next = member + cell(steps, side);
          if (cells[next] === seat && groups[next] === 0) {
            groups[next] = group;
            stack[height++] = next;
          } else if (cells[next] === EMPTY && marks[next] !== mark) {
            marks[next] = mark;
            liberties[end++] = next;
          }
        }
      }
      liberties[first] = end - first - 1;
      perils[seat] = this.perilOf(seat) + perilOf(end - first - 1);
    }
  }
}
