import { seededChance } from '../../src/engine/chance';
import { Play } from '../../src/engine/play';
import { areaAround, squaresIn } from '../../src/equipment/grid';
import { activeArea, cellAt } from '../../src/games/viruses/life';
import { notation } from '../../src/games/viruses/notation';
import { rules } from '../../src/games/viruses/rules';
import type { Cell, Cells, Viruses } from '../../src/games/viruses/shapes';

/** Reads rows such as `A@. / .BB`, whose first square is 0,0. */
export function cellsIn(picture: string): Cell[] {
  return picture
    .split(' / ')
    .flatMap((row, y) =>
      [...row].flatMap((mark, x) =>
        mark === '.' ? [] : { x, y, virus: mark === '@' ? null : mark.charCodeAt(0) - 65 },
      ),
    );
}

/** Draws the smallest rectangle that holds the cells. */
export function pictureOf(cells: Cells): string {
  const area = areaAround(cells);
  const marks = squaresIn(area).map((square) => {
    const cell = cellAt(cells, square);
    const mark = !cell ? '.' : cell.virus === null ? '@' : String.fromCharCode(65 + cell.virus);
    return square.x === area.left && square.y > area.top ? ` / ${mark}` : mark;
  });
  return marks.join('');
}

/** A game of Viruses at the start of a turn, with the grid in the picture. */
export function gameAt(picture: string, { seats = 2, turn = 2, points = [] as number[] } = {}) {
  const chance = seededChance(1);
  const play = new Play<Viruses>(rules, seats, {});
  play.begin(chance);
  const { state } = play;
  const cells = cellsIn(picture);
  Object.assign(state, { turn, cells, area: activeArea(cells) });
  state.carriers.forEach((carrier, seat) =>
    Object.assign(carrier, { opening: turn === 1, points: points[seat] ?? 0 }),
  );
  play.prompts = rules.prompts(state);

  const moveOf = (text: string) => notation.parse(text).move;
  const refusal = (seat: number, text: string) => play.refusal(seat, moveOf(text))?.code;
  function checked(seat: number, text: string) {
    if (refusal(seat, text)) throw new Error(`"${text}" was refused: ${refusal(seat, text)}`);
    return { seat, move: moveOf(text) };
  }

  return {
    play,
    state,
    refusal,
    /** Plays one turn, with moves by seat. Whoever has none runs out of time. */
    turn(...texts: string[]) {
      const moves = texts.flatMap((text, seat) => (text ? checked(seat, text) : []));
      play.resolve(`turn-${state.turn}`, moves, chance);
    },
    choose: (seat: number, text: string) => play.move(seat, checked(seat, text).move, chance),
    happen: (type: 'join' | 'leave' | 'timeout', seat: number) => play.happen({ type, seat }, chance),
    grid: () => pictureOf(state.cells),
    moved: () => pictureOf(state.last.moved),
    statuses: () => state.carriers.map(({ status }) => status),
  };
}
