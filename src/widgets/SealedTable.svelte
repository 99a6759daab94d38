<!-- @component Lays out a game of sealed rounds: the players, the stage, the last round, and the viewer's controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tempo: number;
    /** The match is over, so that no curtain can fall and only the result's button needs room. */
    over: boolean;
    roll: Snippet;
    /** It is a size container, named `stage`. */
    stage: Snippet;
    strip: Snippet;
    /** Missing where there is no viewer. */
    controls: Snippet | undefined;
  }

  const { tempo, over, roll, stage, strip, controls }: Props = $props();
</script>

<div class="frame">
  <div class="table" style:--beat="{tempo * 100}ms">
    <div class="roll">{@render roll()}</div>
    <div class="stage">{@render stage()}</div>
    <div class="strip">{@render strip()}</div>
    <div class={['controls', { over, curtained: !over && !controls }]}>
      {#if !over}{@render controls?.()}{/if}
    </div>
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
    grid-template:
      'roll' auto
      'stage' minmax(0, 1fr)
      'strip' auto
      'controls' auto
      / minmax(0, 1fr);
    gap: 0.45em 1em;
    max-width: 34em;
    height: 100%;
    margin-inline: auto;
    padding: 0.2em 0.55em 0.55em;
    color: var(--on-felt);
    font-size: clamp(0.75rem, min(3.89cqw, 2.6cqh), 1.375rem);
  }

  .roll {
    grid-area: roll;
  }

  .stage {
    container: stage / size;
    grid-area: stage;
  }

  .strip {
    grid-area: strip;
  }

  .controls {
    display: flex;
    flex-direction: column;
    grid-area: controls;
    gap: 0.45em;
    align-items: center;
    justify-content: end;
    min-height: 0;
  }

  /* Left clear for the curtain of a shared device. */
  .curtained {
    min-height: calc(140px * var(--overhang));
  }

  .over {
    min-height: calc(48px * var(--overhang));
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 32.5rem) {
    .table {
      grid-template:
        'stage roll' auto
        'stage strip' auto
        'stage controls' minmax(0, 1fr)
        / minmax(0, 1fr) 24.6em;
      max-width: 66em;
      font-size: clamp(0.75rem, min(1.9cqw, 4cqh), 1.125rem);
    }

    .curtained,
    .over {
      min-height: 0;
    }

    .table:has(.over) {
      padding-bottom: calc(58px * var(--overhang));
    }

    .table:has(.curtained) {
      padding-bottom: calc(4.75rem * var(--overhang));
    }
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 32.5rem) and (min-height: 25rem) {
    .table {
      --roll-rows: 4;

      padding: 1em;
    }

    .controls {
      --pad-rows: 4.5;

      justify-content: center;
    }

    .table:has(.curtained) {
      padding-bottom: calc(9.375rem * var(--overhang));
    }
  }
</style>
