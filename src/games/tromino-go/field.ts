import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { type Area, areaAround, contains, type Square } from '../../equipment/grid';
import type { Piece, Tromino } from './shapes';
import { edgesOf, squaresOf, TURNS } from './tromino';

/** Where a piece lies in a field, as one number: the square of its elbow, and its turns. */
export type Spot = number;

export interface Tile {
  seat: Seat;
  letter: number;
  spot: Spot;
  /** Its place among the pieces of the round. */
  order: number;
}

const SHAPES = TURNS.map((turns) => ({
  body: squaresOf({ x: 0, y: 0, turns }),
  rim: edgesOf({ x: 0, y: 0, turns }).map(({ beyond }) => beyond),
}));

/** Room for one more piece on any side, and for looking past its edges. */
const MARGIN = 5;

/**
 * The pieces of a round on numbered squares, where they can be put down and lifted quickly enough for a bot to
 * try thousands of plays. The rules use it too, so the two can't disagree.
 */
export class Field {
  readonly area: Area;
  /** By square. */
  readonly owners: (Tile | undefined)[];
  /** The pieces that are down, in no order. */
  readonly tiles: Tile[] = [];
  private readonly bodies: number[][];
  private readonly rims: number[][];

  /** `plays` is how many pieces may yet be put down, one beyond the other. */
  constructor(pieces: readonly Piece[], plays = 1) {
    this.area = areaAround(pieces.length > 0 ? pieces : [{ x: 0, y: 0 }], MARGIN + 3 * (plays - 1));
    const { width, height } = this.area;
    const offsets = (squares: Square[]): number[] => squares.map(({ x, y }) => y * width + x);
    this.bodies = SHAPES.map(({ body }) => offsets(body));
    this.rims = SHAPES.map(({ rim }) => offsets(rim));
    this.owners = new Array<Tile | undefined>(width * height).fill(undefined);
    pieces.forEach(({ seat, letter, ...place }, order) =>
      this.put({ seat, letter, spot: this.spotOf(place), order }),
    );
  }

  /** Whether a piece lies well enough inside the field to have a spot. One that does not touches nothing. */
  holds(square: Square): boolean {
    const { left, top, width, height } = this.area;
    return contains({ left: left + 2, top: top + 2, width: width - 4, height: height - 4 }, square);
  }

  indexOf({ x, y }: Square): number {
    return (y - this.area.top) * this.area.width + x - this.area.left;
  }

  squareAt(index: number): Square {
    const { left, top, width } = this.area;
    return { x: left + (index % width), y: top + Math.floor(index / width) };
  }

  spotOf(tromino: Tromino): Spot {
    return this.spotAt(this.indexOf(tromino), tromino.turns);
  }

  spotAt(elbow: number, turns: number): Spot {
    return (elbow << 2) | turns;
  }

  elbowOf(spot: Spot): number {
    return spot >> 2;
  }

  trominoAt(spot: Spot): Tromino {
    return { ...this.squareAt(this.elbowOf(spot)), turns: spot & 3 };
  }

  tileAt(square: Square): Tile | undefined {
    return contains(this.area, square) ? this.owners[this.indexOf(square)] : undefined;
  }

  /** The steps from a spot's elbow to its three squares. */
  body(spot: Spot): number[] {
    return at(this.bodies, spot & 3);
  }

  /** The steps from a spot's elbow to the square beyond each of its eight units of edge. */
  rim(spot: Spot): number[] {
    return at(this.rims, spot & 3);
  }

  put(tile: Tile): void {
    for (const step of this.body(tile.spot)) this.owners[this.elbowOf(tile.spot) + step] = tile;
    this.tiles.push(tile);
  }

  lift(tile: Tile): void {
    for (const step of this.body(tile.spot)) this.owners[this.elbowOf(tile.spot) + step] = undefined;
    this.tiles.splice(this.tiles.lastIndexOf(tile), 1);
  }

  /** The columns and rows, counted from the field's corner, that lie within `reach` of the elbows' bounds. */
  span(reach: number): { left: number; right: number; top: number; bottom: number } {
    const { width, height } = this.area;
    let [left, right, top, bottom] = [width, 0, height, 0];
    for (const { spot } of this.tiles) {
      const column = this.elbowOf(spot) % width;
      const row = (this.elbowOf(spot) - column) / width;
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    }
    return { left: left - reach, right: right + reach, top: top - reach, bottom: bottom + reach };
  }
}
