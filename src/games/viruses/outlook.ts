import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import type { Area, Square } from '../../equipment/grid';
import { judge, leftBy, targetOf } from './orders';
import type { Cell, Cells, Order } from './shapes';

const EMPTY = 0;
const CLEAN = 1;
const FIRST_VIRUS = 2;

export interface SeatOrder {
  seat: Seat;
  order: Order;
}

/** A square's index and then its new code, over and over. Pairs would cost a search much of its time. */
type Changes = number[];

const codeOf = (cell: Cell | undefined): number =>
  !cell ? EMPTY : cell.virus === null ? CLEAN : FIRST_VIRUS + cell.virus;

/**
 * The next few generations if nobody moves, from which a bot can tell quickly what a few moves would change:
 * only the squares around a change are worked out again.
 */
export class Outlook {
  private readonly margin: number;
  private readonly width: number;
  private readonly around: number[];
  private readonly block: number[];
  /** A square has been worked out if it holds the current `visit`. */
  private readonly visits: Uint32Array;
  private visit = 0;
  /** Now, and then each generation. */
  private readonly layers: Uint8Array[];
  /** For each generation, the cells of each seat. */
  private readonly counts: number[][];

  constructor(
    cells: Cells,
    private readonly area: Area,
    seats: number,
    generations: number,
  ) {
    // Life spreads by at most a square each generation, so it never reaches the ends of the arrays.
    this.margin = generations + 1;
    const width = (this.width = area.width + 2 * this.margin);
    this.around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
    const size = width * (area.height + 2 * this.margin);
    this.layers = range(generations + 1).map(() => new Uint8Array(size));
    this.counts = range(generations).map(() => range(seats).map(() => 0));
    this.block = [0, ...this.around];
    this.visits = new Uint32Array(size);
    this.spread(
      cells.flatMap((cell) => [this.indexOf(cell), codeOf(cell)]),
      this.counts,
    );
  }

  /** For each generation, the cells that each seat would have after these orders. Those with one target cancel out. */
  countsAfter(given: readonly SeatOrder[]): number[][] {
    const counts = this.counts.map((row) => [...row]);
    const changes: Changes = [];
    for (const { seat, order, conflict } of judge(given)) {
      if (conflict) continue;
      changes.push(this.indexOf(targetOf(order)), codeOf(leftBy(order, seat)));
      if (order.kind === 'step') changes.push(this.indexOf(order.square), EMPTY);
    }
    this.spread(changes, counts).forEach((undo, generation) => {
      const layer = at(this.layers, generation);
      for (let change = undo.length - 2; change >= 0; change -= 2)
        layer[undo[change] ?? 0] = undo[change + 1] ?? EMPTY;
    });
    return counts;
  }

  /** Whether a new cell here would touch any other. One that does not just dies. */
  isNearLife(square: Square): boolean {
    const index = this.indexOf(square);
    const now = at(this.layers, 0);
    return now[index] !== EMPTY || this.around.some((step) => now[index + step] !== EMPTY);
  }

  private indexOf({ x, y }: Square): number {
    return (y - this.area.top + this.margin) * this.width + x - this.area.left + this.margin;
  }

  /** Makes the changes, and all that follow from them. Gives, for each layer, the changes that would undo that. */
  private spread(first: Changes, counts: number[][]): Changes[] {
    let changes = first;
    return this.layers.map((layer, generation) => {
      const tally = generation > 0 ? counts[generation - 1] : undefined;
      const undo: Changes = [];
      for (let change = 0; change < changes.length; change += 2) {
        const index = changes[change] ?? 0;
        const code = changes[change + 1] ?? EMPTY;
        const old = layer[index] ?? EMPTY;
        undo.push(index, old);
        layer[index] = code;
        if (tally && old >= FIRST_VIRUS) tally[old - FIRST_VIRUS] = at(tally, old - FIRST_VIRUS) - 1;
        if (tally && code >= FIRST_VIRUS) tally[code - FIRST_VIRUS] = at(tally, code - FIRST_VIRUS) + 1;
      }
      if (generation < counts.length)
        changes = this.following(changes, layer, at(this.layers, generation + 1));
      return undo;
    });
  }

  /** How the next layer must change, now that this one has. */
  private following(changes: Changes, layer: Uint8Array, later: Uint8Array): Changes {
    const visit = ++this.visit;
    const following: Changes = [];
    for (let change = 0; change < changes.length; change += 2) {
      for (const step of this.block) {
        const index = (changes[change] ?? 0) + step;
        if (this.visits[index] === visit) continue;
        this.visits[index] = visit;
        const code = this.next(layer, index);
        if (code !== later[index]) following.push(index, code);
      }
    }
    return following;
  }

  private next(layer: Uint8Array, index: number): number {
    let neighbours = 0;
    let virus = CLEAN;
    let mixed = false;
    for (const step of this.around) {
      const code = layer[index + step] ?? EMPTY;
      if (code !== EMPTY) neighbours++;
      if (code < FIRST_VIRUS) continue;
      mixed ||= virus !== CLEAN && virus !== code;
      virus = code;
    }
    const present = layer[index] ?? EMPTY;
    if (present !== EMPTY) return neighbours === 2 || neighbours === 3 ? present : EMPTY;
    if (neighbours !== 3) return EMPTY;
    return mixed ? CLEAN : virus;
  }
}
