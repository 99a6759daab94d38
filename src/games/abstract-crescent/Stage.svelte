<!-- @component The middle of the table: the last round's lowest picks and its sum, or at first where everyone starts. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import Line from './Line.svelte';
  import { inOrder, isPlaying, lowestPick } from './numbers';
  import type { View } from './shapes';
  import Sum from './Sum.svelte';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    /** The last round has only just been revealed. */
    fresh: boolean;
    /** The viewer has sealed a pick, and so is done with the last. */
    waiting: boolean;
    nameOf: (seat: Seat) => string;
    words: Text['board'];
  }

  const { view, fresh, waiting, nameOf, words }: Props = $props();
  const last = $derived(waiting || !view.recent.at(-1)?.lowest ? undefined : view.recent.at(-1));
  const numbers = $derived(
    last
      ? view.lastPicks
      : view.scores.map((_, seat) => (isPlaying(view, seat) ? lowestPick(view, seat) : null)),
  );
</script>

<div class="scene">
  <h2>{last ? words.picksOf(view.played) : words.firstStops}</h2>
  {#key view.played}
    <Line picks={inOrder(numbers)} viewer={view.viewer} revealed={!!last} {fresh} {nameOf} />
    {#if last}<Sum round={last} {fresh} {words} />{/if}
  {/key}
</div>

<style>
  .scene {
    display: grid;
    grid-template: auto minmax(0, 42cqw) minmax(3.4em, auto) / minmax(0, 1fr);
    gap: 0.4em;
    align-content: center;
    height: 100%;
  }

  h2 {
    color: var(--on-felt-soft);
    font-size: 1em;
    text-align: center;
  }
</style>
