import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import type { Area, Square } from '../../equipment/grid';
import { leftBy, targetOf } from './orders';
import type { Cell, Cells, Order } from './shapes';

const EMPTY = 0;
const CLEAN = 1;
const FIRST_VIRUS = 2;

const codeOf = (cell: Cell | undefined): number =>
  !cell ? EMPTY : cell.virus === null ? CLEAN : FIRST_VIRUS + cell.virus;

/**
 * The next few generations if nobody moves, from which a bot can tell quickly what one move would change:
 * only the squares around a change are worked out again.
 */
export class Outlook {
  private readonly margin: number;
  private readonly width: number;
  private readonly around: number[];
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
    const changes = cells.map((cell): [number, number] => [this.indexOf(cell), codeOf(cell)]);
    this.spread(changes, this.counts, () => undefined);
  }

  /** For each generation, the cells that each seat would have after this order. */
  countsAfter(seat: Seat, order?: Order): number[][] {
    const counts = this.counts.map((row) => [...row]);
    if (!order) return counts;
    const changes: [number, number][] = [[this.indexOf(targetOf(order)), codeOf(leftBy(order, seat))]];
    if (order.kind === 'step') changes.push([this.indexOf(order.square), EMPTY]);
    const undo: [Uint8Array, number, number][] = [];
    this.spread(changes, counts, (layer, index, old) => undo.push([layer, index, old]));
    for (const [layer, index, old] of undo) layer[index] = old;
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

  private spread(
    first: [number, number][],
    counts: number[][],
    remember: (layer: Uint8Array, index: number, old: number) => unknown,
  ): void {
    let changes = first;
    for (const [generation, layer] of this.layers.entries()) {
      const tally = counts[generation - 1];
      const touched = new Set<number>();
      for (const [index, code] of changes) {
        const old = layer[index] ?? EMPTY;
        if (old === code) continue;
        remember(layer, index, old);
        layer[index] = code;
        if (tally && old >= FIRST_VIRUS) tally[old - FIRST_VIRUS] = at(tally, old - FIRST_VIRUS) - 1;
        if (tally && code >= FIRST_VIRUS) tally[code - FIRST_VIRUS] = at(tally, code - FIRST_VIRUS) + 1;
        if (generation === counts.length) continue;
        touched.add(index);
        for (const step of this.around) touched.add(index + step);
      }
      changes = [...touched].map((index) => [index, this.next(layer, index)]);
    }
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
