<!-- @component What lies on the grid: letters, @s, what the last round added, and the groups that are short of liberty. -->
<script lang="ts">
  import { keyOf, sameSquare, type Square, squareBoard, squaresIn } from '../../equipment/grid';
  import GridStone from '../../widgets/GridStone.svelte';
  import { seatColour } from '../../widgets/seat-marks';
  import { cellAt, type Group, isLetter } from './groups';
  import type { Board, Round } from './shapes';

  interface Props {
    board: Board;
    /** The groups with one liberty, or none. */
    imperilled: Group[];
    last: Round | undefined;
    /** What an @ is written as. */
    blocked: string;
  }

  const { board, imperilled, last, blocked }: Props = $props();
  const isDoomed = (seat: number): boolean => !!last?.dooms.some((doom) => doom.seat === seat);
  const isLatest = (square: Square): boolean =>
    !!last?.placings.some((placing) => sameSquare(placing, square));
</script>

{#each last?.placings ?? [] as placing (keyOf(placing))}
  <rect class="latest" x={placing.x} y={placing.y} width="1" height="1" />
{/each}

{#each imperilled as { members, liberties: [liberty] }, index (index)}
  {#each members as { x, y } (keyOf({ x, y }))}
    {#if liberty}
      <circle class="peril" cx={x + 0.5} cy={y + 0.5} r="0.5" />
    {:else}
      <rect class="peril" data-captured {x} {y} width="1" height="1" />
    {/if}
  {/each}
  {#if liberty}<path
      class="liberty"
      d="M{liberty.x + 0.34} {liberty.y + 0.34}l.32 .32m0 -.32l-.32 .32"
    />{/if}
{/each}

{#each squaresIn(squareBoard(board.side)) as square (keyOf(square))}
  {const cell = $derived(cellAt(board, square))}
  {#if isLetter(cell)}
    <g class={{ landing: isLatest(square), doomed: isDoomed(cell) }}>
      <GridStone {square} seat={cell} size={0.92} />
    </g>
  {:else if cell}
    <g class={['blocked', { landing: isLatest(square) }]}>
      <GridStone {square} seat={null} mark={blocked} size={0.8} />
    </g>
  {/if}
{/each}

<!-- Who collided: a pip of each one's colour, round the @ that they left. -->
{#each last?.placings.filter(({ seats }) => seats.length > 1) ?? [] as { x, y, seats } (keyOf({ x, y }))}
  {#each seats as seat, place (seat)}
    <circle
      class="pip"
      cx={x + 0.5}
      cy={y + 0.04}
      r="0.14"
      style:fill={seatColour(seat)}
      transform="rotate({(360 * place) / seats.length - 45} {x + 0.5} {y + 0.5})"
    />
  {/each}
{/each}

<style>
  .latest {
    fill: var(--felt-line);
  }

  .peril {
    fill: var(--suit-hearts);
    stroke: var(--card);
    stroke-width: 0.03;
  }

  .liberty {
    stroke: color-mix(in srgb, var(--suit-hearts) 55%, var(--card));
    stroke-linecap: round;
    stroke-width: 0.1;
  }

  .blocked {
    opacity: 0.6;
  }

  .pip {
    stroke: var(--felt-deep);
    stroke-width: 0.04;
  }

  @media (prefers-reduced-motion: no-preference) {
    .landing {
      transform-box: fill-box;
      transform-origin: center;
      animation: land calc(var(--beat) * 3) ease-out;
    }

    .doomed > :global(g) {
      animation: falter calc(var(--beat) * 4) calc(var(--beat) * 5) 4 alternate;
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.5;
    }
  }

  @keyframes falter {
    to {
      opacity: 0.35;
    }
  }
</style>
