<!--
@component The box that a board is laid out in: a size container named `board`, with type that follows its size. Its one
child fills it. Under enlarged text, `@container board (max-width: 18rem)` finds a board that is few letters wide.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSetting } from './setting';

  interface Props {
    /** The match is over, and the way back to its result lies over the foot of the board. */
    over: boolean;
    /** Nobody is viewing, so a shared device's curtain may lie there. */
    unseated: boolean;
    children: Snippet;
  }

  const { over, unseated, children }: Props = $props();
  const setting = $derived.by(getSetting());
  const screen = $derived(setting === 'screen');
</script>

<div class="frame">
  <div class={['inside', { over, screen, curtained: unseated && !over && !screen }]}>
    {@render children()}
  </div>
</div>

<style>
  .frame {
    container: board / size;
    width: 100%;
    height: 100%;
  }

  /* Sizes are in em, and the em follows the box: 14px in 360 by 540. */
  .inside {
    --focus: var(--on-felt);

    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding-bottom: calc(var(--foot, 0px) * var(--overhang));
    color: var(--on-felt);
    font-size: clamp(0.75rem, min(3.89cqw, 2.6cqh), 1.375rem);
  }

  .curtained {
    --foot: 9rem;
  }

  .over {
    --foot: 3.4rem;
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    .inside {
      font-size: clamp(0.75rem, min(2cqw, 4.3cqh), 1.125rem);
    }

    /* It is read from across the room. */
    .screen {
      font-size: max(0.75rem, min(1.8cqw, 3.6cqh));
    }
  }

  @container board (min-aspect-ratio: 5 / 4) and (max-height: 399px) {
    .curtained {
      --foot: 4.4rem;
    }
  }

  /* Where `BoardArea` scrolls and the board is one column, it takes the height that enlarged text needs. */
  @container board-area (max-height: min((1rem - 16px) * 1000, 28rem)) and (max-width: 24rem) {
    .frame {
      min-height: 34rem;
    }
  }
</style>
