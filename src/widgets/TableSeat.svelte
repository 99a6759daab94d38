<!-- @component One place at a `TrickTable`: the player, the backs of their cards, and what lies before them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from './board';
  import CardBacks from './CardBacks.svelte';
  import SeatBadge from './SeatBadge.svelte';
  import type { Side } from './sides';

  interface Props {
    player: Player;
    side: Side;
    score: number;
    leader: boolean;
    /** How many cards the player holds. */
    holding: number;
    children: Snippet;
  }

  const { player, side, score, leader, holding, children }: Props = $props();
  const flank = $derived(side === 'left' || side === 'right');
</script>

<div class={['seat', side, { flank }]}>
  <div class="who">
    {#if side !== 'bottom'}<div class="backs"><CardBacks count={holding} /></div>{/if}
    <SeatBadge {player} {score} {leader} stacked={flank} />
  </div>
  <div class="before">{@render children()}</div>
</div>

<style>
  .seat {
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    align-items: center;
    width: 100%;
  }

  .who {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    max-width: 100%;
  }

  .before {
    display: flex;
    justify-content: center;
    min-width: 0;
  }

  .top {
    padding-top: 0.25em;
  }

  .top .backs {
    order: 1;
  }

  .flank .who {
    flex-direction: column;
    gap: 0;
  }

  .flank .backs {
    margin-bottom: -0.8em;
  }

  /* Room is kept, so that the seat does not jump when it takes its first card. */
  .flank .before {
    align-items: start;
    height: 5.5em;
  }

  .bottom {
    flex-direction: row;
    gap: 0.8em;
    justify-content: center;
  }

  .bottom .who {
    flex: none;
    max-width: var(--own-width, 10em);
  }

  @container table (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .seat {
      flex-direction: row;
      gap: 0.4em;
      justify-content: center;
    }

    .who {
      flex: none;
      max-width: 9em;
    }

    .backs {
      display: none;
    }

    .flank .who {
      width: 5em;
    }

    .flank .before {
      flex: 1;
      align-items: center;
      justify-content: start;
    }

    .right {
      flex-direction: row-reverse;
    }

    .right .before {
      justify-content: end;
    }

    .bottom {
      justify-content: start;
      padding-left: 1.2em;
    }

    .bottom .who {
      max-width: 7em;
    }

    .bottom .before {
      flex: none;
      max-width: 9em;
    }
  }
</style>
