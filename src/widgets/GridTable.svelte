<!-- @component Lays out a game on a grid: the players above it and the controls below, or both beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BoardFrame from './BoardFrame.svelte';
  import { getSetting } from './setting';

  interface Props {
    over: boolean;
    unseated: boolean;
    /** The move being lined up and what it would do, for a screen reader. */
    spoken: string;
    head: Snippet;
    /** The grid. */
    children: Snippet;
    /** What has just happened, or would. Room is kept for two lines. */
    note: Snippet;
    controls: Snippet;
  }

  const { over, unseated, spoken, head, children, note, controls }: Props = $props();
  const setting = $derived.by(getSetting());
</script>

<BoardFrame {over} {unseated}>
  <div class={['table', { screen: setting === 'screen' }]}>
    <div class="players">{@render head()}</div>
    <div class="grid">{@render children()}</div>
    <p class="caption" data-testid="caption">{@render note()}</p>
    {#if setting !== 'screen'}<div class="controls">{@render controls()}</div>{/if}
    <p class="visually-hidden" aria-live="polite">{spoken}</p>
  </div>
</BoardFrame>

<style>
  .table {
    position: relative;
    display: grid;
    grid-template: 'players' auto 'grid' minmax(0, 1fr) 'caption' auto 'controls' auto / minmax(0, 1fr);
    gap: 0.35em;
    padding: 0.2em 0.55em 0.55em;
  }

  .players {
    grid-area: players;
  }

  .grid {
    grid-area: grid;
    min-height: 0;
  }

  /* Two lines high even when it has one, so that the grid seldom moves when the words change. */
  .caption {
    grid-area: caption;
    align-content: center;
    min-height: 2.5em;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  .controls {
    display: grid;
    grid-area: controls;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    justify-items: center;
    width: min(100%, 26em);
    margin-inline: auto;
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    .table {
      grid-template:
        'grid players' auto 'grid caption' minmax(0, 1fr) 'grid controls' auto / minmax(0, 1fr)
        min(22em, 52%);
      column-gap: 0.9em;
      width: min(100%, 75em);
      margin-inline: auto;
    }

    .screen {
      grid-template-areas: 'grid .' 'grid players' 'grid caption';
      grid-template-rows: 1fr auto 1.3fr;
    }

    .screen .caption {
      align-content: start;
      padding-top: 0.8em;
      font-size: 1.15em;
    }
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) and (min-height: 440px) {
    .table {
      padding: 1em;
    }
  }
</style>
