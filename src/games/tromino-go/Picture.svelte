<!-- @component Part of a board, where four pieces have cut one off. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import Squares from '../../widgets/diagram/Squares.svelte';
  import PieceShape from './PieceShape.svelte';
  import type { Piece } from './shapes';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();

  /** The last is the one that is surrounded. */
  const PIECES: Piece[] = [
    { seat: 0, letter: 0, x: 1, y: 0, turns: 0 },
    { seat: 0, letter: 2, x: 4, y: 0, turns: 1 },
    { seat: 0, letter: 0, x: 4, y: 3, turns: 2 },
    { seat: 0, letter: 2, x: 1, y: 3, turns: 3 },
    { seat: 1, letter: 1, x: 5, y: 2, turns: 3 },
    { seat: 1, letter: 1, x: 2, y: 1, turns: 0 },
  ];
</script>

<Item width={16.5} label={labels.cutOff}>
  <Squares columns={7} rows={4}>
    {#each PIECES as piece, index (index)}
      <PieceShape
        {piece}
        mark={(piece.seat === 0 ? 'ABC' : 'abc').charAt(piece.letter)}
        ringed={index === PIECES.length - 1}
      />
    {/each}
    <path d="M3.1 2.5l.4-.4m-.4.8l.8-.8m-.4.8l.4-.4" />
  </Squares>
</Item>

<style>
  path {
    stroke: var(--on-felt-soft);
    stroke-width: 0.05;
    stroke-linecap: round;
  }
</style>
