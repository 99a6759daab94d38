<!-- @component Lays out a game on a grid: the players above it and the controls below, or both beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the app may lay over the foot of the board: a shared device's curtain, or the way back to the result. */
    foot?: 'curtain' | 'result';
    head: Snippet;
    /** The grid. */
    children: Snippet;
    /** What has just happened, or would. It has room for two lines. */
    note: Snippet;
    controls: Snippet;
  }

  const { foot, head, children, note, controls }: Props = $props();
</script>

<div class="frame">
  <div class={['table', foot]}>
    <div class="players">{@render head()}</div>
    <div class="grid">{@render children()}</div>
    <p class="caption" data-testid="caption">{@render note()}</p>
    <div class="controls">{@render controls()}</div>
  </div>
</div>

<style>
  .frame {
    container: board / size;
    width: 100%;
    height: 100%;
  }

  /* Sizes are in em, and the em follows the box: 14px in 360 by 540. */
  .table {
    --focus: var(--on-felt);

    display: grid;
    grid-template: 'players' auto 'grid' minmax(0, 1fr) 'caption' auto 'controls' auto / minmax(0, 1fr);
    gap: 0.35em;
    height: 100%;
    padding: 0.2em 0.55em 0.55em;
    color: var(--on-felt);
    font-size: clamp(0.75rem, min(3.89cqw, 2.6cqh), 1.25rem);
  }

  .curtain {
    padding-bottom: calc(9.375rem * var(--overhang));
  }

  .table.result {
    padding-bottom: calc(3.875rem * var(--overhang));
  }

  .players {
    grid-area: players;
  }

  .grid {
    grid-area: grid;
    min-height: 0;
  }

  /* Of a fixed height, so that the grid never moves when the words change. */
  .caption {
    grid-area: caption;
    align-content: center;
    height: 2.65em;
    overflow: hidden;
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

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 32.5rem) {
    .table {
      grid-template:
        'grid players' auto 'grid caption' minmax(0, 1fr) 'grid controls' auto / minmax(0, 1fr)
        22em;
      column-gap: 0.9em;
      max-width: 75em;
      margin-inline: auto;
      font-size: clamp(0.8125rem, min(1.6cqw, 3cqh), 1.125rem);
    }

    .caption {
      height: auto;
    }

    .curtain {
      padding-bottom: calc(4.75rem * var(--overhang));
    }
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 32.5rem) and (min-height: 27.5rem) {
    .table {
      padding: 1em;
    }

    .curtain {
      padding-bottom: calc(9.375rem * var(--overhang));
    }
  }
</style>
