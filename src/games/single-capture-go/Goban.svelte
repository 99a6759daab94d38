<!-- @component The grid, with all that is on it and the viewer's move as a ghost. -->
<script lang="ts">
  import type { Seat, Viewer } from '../../engine/game';
  import { keyOf, type Square, squareBoard } from '../../equipment/grid';
  import Grid from '../../widgets/Grid.svelte';
  import type { GridHandle } from '../../widgets/grid-camera.svelte';
  import GridStone from '../../widgets/GridStone.svelte';
  import { seatLetter } from '../../widgets/seat-marks';
  import { cellAt, groupsOn, isLetter } from './groups';
  import { nameOfColumn, nameOfRow, nameOfSquare } from './notation';
  import type { Board, Round } from './shapes';
  import Stones from './Stones.svelte';
  import type { Text } from './text/en';

  interface Props {
    board: Board;
    last: Round | undefined;
    viewer: Viewer;
    lifted: Square | undefined;
    sealed: Square | undefined;
    zoomable: boolean;
    nameOf: (seat: Seat) => string;
    words: Text['board'];
    onpick: ((square: Square) => void) | undefined;
    grid: GridHandle | undefined;
  }

  let {
    board,
    last,
    viewer,
    lifted,
    sealed,
    zoomable,
    nameOf,
    words,
    onpick,
    grid = $bindable(),
  }: Props = $props();

  // Derived from the side alone, so that a new round does not move the camera.
  const side = $derived(board.side);
  const area = $derived(squareBoard(side));
  const imperilled = $derived(groupsOn(board).filter(({ liberties }) => liberties.length <= 1));
  const marked = $derived(
    new Set(
      imperilled.flatMap(({ members, liberties }) =>
        liberties.length > 0 ? [...members, ...liberties].map(keyOf) : [],
      ),
    ),
  );

  function describe(square: Square): string {
    const [cell, name] = [cellAt(board, square), nameOfSquare(square)];
    const inPeril = marked.has(keyOf(square));
    if (isLetter(cell)) return words.letter(name, seatLetter(cell), nameOf(cell), inPeril);
    if (cell) return words.blockedSquare(name);
    return inPeril ? words.lastLiberty(name) : words.empty(name);
  }
</script>

<Grid
  bind:this={grid}
  {area}
  label={words.grid}
  {describe}
  rowLabel={nameOfRow}
  columnLabel={nameOfColumn}
  selected={lifted ? [lifted] : []}
  {zoomable}
  {onpick}
>
  <Stones {board} {imperilled} {last} blocked={words.blocked} />
  {#each [sealed, lifted] as square, index (index)}
    {#if square}
      <rect
        x={square.x + 0.05}
        y={square.y + 0.05}
        width="0.9"
        height="0.9"
        rx="0.16"
        fill="var(--felt-deep)"
        opacity="0.85"
      />
      <GridStone {square} seat={viewer} ghost />
    {/if}
  {/each}
</Grid>
