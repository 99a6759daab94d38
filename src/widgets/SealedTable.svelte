<!-- @component Lays out a game of sealed rounds: the players, the stage, the last round, and the viewer's controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BoardFrame from './BoardFrame.svelte';
  import { isReplaying } from './replaying';
  import { getSetting } from './setting';

  interface Props {
    tempo: number;
    over: boolean;
    /** Moves are made on the stage, so it stays even beside a table screen. */
    stageIsInput?: boolean;
    roll: Snippet;
    /** It is a size container, named `stage`. */
    stage: Snippet;
    strip: Snippet;
    /** Missing where there is no viewer. */
    controls: Snippet | undefined;
  }

  const { tempo, over, stageIsInput = false, roll, stage, strip, controls }: Props = $props();
  const replaying = isReplaying();
  const setting = $derived.by(getSetting());
  const playable = $derived(controls !== undefined && !over && !replaying);
  const handheld = $derived(playable && setting === 'hand' && !stageIsInput);
</script>

<BoardFrame {over} unseated={!controls}>
  <div class={['table', { playable, handheld, screen: setting === 'screen' }]} style:--beat="{tempo * 100}ms">
    <div class="roll">{@render roll()}</div>
    {#if !handheld}<div class="stage">{@render stage()}</div>{/if}
    <div class="strip">{@render strip()}</div>
    {#if playable}<div class="controls">{@render controls?.()}</div>{/if}
  </div>
</BoardFrame>

<style>
  .table {
    display: grid;
    grid-template: 'roll' auto 'stage' minmax(0, 1fr) 'strip' auto / minmax(0, 1fr);
    gap: 0.45em 1em;
    width: min(100%, 34em);
    margin-inline: auto;
    padding: 0.2em 0.55em 0.55em;
  }

  .handheld {
    grid-template: 'roll' auto 'strip' auto 'controls' minmax(0, 1fr) / minmax(0, 1fr);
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
    gap: 0.45em;
    align-items: center;
    justify-content: end;
    min-height: 0;
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    .table {
      --side: min(24.6em, 52%);

      grid-template: 'stage .' 1fr 'stage roll' auto 'stage strip' auto 'stage .' 1fr / minmax(0, 1fr) var(
          --side
        );
      width: min(100%, 66em);
    }

    .playable {
      grid-template:
        'stage roll' auto 'stage strip' auto 'stage controls' minmax(0, 1fr) / minmax(0, 1fr)
        var(--side);
    }

    .handheld {
      grid-template: 'roll controls' auto 'strip controls' minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    }

    .screen {
      --side: 20em;

      width: 100%;
    }

    .screen .stage {
      font-size: 1.25em;
    }

    .controls {
      grid-area: controls;
    }
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) and (min-height: 25rem) {
    .table {
      --roll-rows: 4;
      --pad-rows: 4.5;

      padding: 1em;
    }

    .screen {
      --roll-rows: 6;
    }

    .controls {
      justify-content: center;
    }
  }
</style>
