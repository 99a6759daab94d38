<!--
@component The box of a game of words. It is the size container `board`, and sets the em that sizes all inside it, from
a phone up to a table screen. `--foot` is the room to leave for what the play screen hangs over the board.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSetting } from './setting';

  interface Props {
    /** There is no viewer, so a shared device may draw its curtain. */
    watching: boolean;
    /** The match has ended, and has a button for its result. */
    over: boolean;
    /** For a game that is mostly read, whose type starts larger. */
    prose?: boolean;
    children: Snippet;
  }

  const { watching, over, prose = false, children }: Props = $props();
  const setting = getSetting();
  const screen = $derived(setting() === 'screen');
</script>

<div class="frame">
  <div class={['scale', { prose, screen, over, curtained: watching && !over && !screen }]}>
    {@render children()}
  </div>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    container: board / size;
  }

  .scale {
    --focus: var(--on-felt);
    --foot: 0px;
    --least: 0.875rem;

    align-content: center;
    height: 100%;
    color: var(--on-felt);
    font-size: clamp(var(--least), min(3.89cqw, 2.6cqh), 1.25rem);
  }

  .prose {
    --least: 1rem;
  }

  .curtained {
    --foot: calc(min(150px, 30cqh) * var(--overhang));
  }

  .over {
    --foot: calc(62px * var(--overhang));
  }

  @container board (min-aspect-ratio: 4 / 3) {
    .scale {
      font-size: clamp(var(--least), min(1.6cqw, 3cqh), 1.375rem);
    }
  }

  /* To be read from across the table. */
  .scale.screen {
    font-size: max(var(--least), min(2.6cqw, 4cqh));
  }
</style>
