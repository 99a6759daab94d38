<!-- @component The stock and the discards, with the direction of play and whatever the top card demands. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Card } from '../../equipment/cards';
  import PlayingCard from '../../widgets/PlayingCard.svelte';
  import SuitIcon from '../../widgets/SuitIcon.svelte';
  import type { View } from './shapes';
  import type { BoardWords } from './text/en';

  interface Props {
    view: View;
    /** The viewer's card that is on its way to the pile. */
    leaving: Card | undefined;
    /** Drawing is the move that confirming would make. */
    drawing: boolean;
    tempo: number;
    words: BoardWords;
    /** Missing while the viewer is not being asked. */
    onstock: (() => void) | undefined;
  }

  const { view, leaving, drawing, tempo, words, onstock }: Props = $props();
  const Turning = $derived(view.direction > 0 ? RotateCw : RotateCcw);
  const ownCard = $derived(
    leaving !== undefined || view.recent.findLast(({ type }) => type === 'played')?.seat === view.seat,
  );
  /** Each card is known by its depth in the whole pile, so that it keeps its place and its tilt. */
  const pile = $derived(
    [...view.pile, ...(leaving ? [leaving] : [])].map((card, place) => ({
      card,
      depth: view.discards - view.pile.length + place,
    })),
  );
  const tiltAt = (depth: number): number => ((depth * 7) % 19) - 9;
</script>

<div class="piles" style:--tempo={tempo}>
  <button
    type="button"
    class={['stock', { drawing, empty: view.stock === 0 }]}
    aria-label={words.stock(view.stock)}
    disabled={!onstock}
    onclick={onstock}
  >
    <PlayingCard />
    <span class="count">{view.stock}</span>
  </button>

  <div class="turning">
    {#if view.counts.length > 2}
      {#key view.direction}
        <Turning size="1.7em" role="img" aria-label={words.direction(view.direction)} />
      {/key}
    {/if}
  </div>

  <div class="discards" role="group" aria-label={words.pile} data-testid="pile">
    {#each pile as { card, depth }, place (depth)}
      {const top = $derived(place === pile.length - 1)}
      <div class={['discard', { top, own: ownCard }]} style:rotate="{tiltAt(depth)}deg" aria-hidden={!top}>
        <PlayingCard {card} />
      </div>
    {/each}
    {#if view.penalty > 0}
      {#key view.penalty}<span class="demand penalty" role="img" aria-label={words.owed(view.penalty)}>
          {words.penalty(view.penalty)}
        </span>{/key}
    {:else if view.wish && !leaving}
      <span class="demand wish">
        <span class="visually-hidden">{words.wished}</span><SuitIcon suit={view.wish} />
      </span>
    {/if}
  </div>
</div>

<style>
  .piles {
    --width: clamp(44px, min(54cqh, 27cqw), 10em);

    display: grid;
    grid-template-columns: var(--width) 2.4em var(--width);
    place-items: center;
  }

  .stock,
  .discards {
    position: relative;
    display: grid;
    width: 100%;
    border-radius: 9% / 6.4%;
  }

  .stock {
    box-shadow:
      -2px 2px 0 var(--card-edge),
      -4px 4px 0 var(--card),
      var(--shadow);
    transition: translate var(--quick);
  }

  .stock:disabled {
    cursor: default;
  }

  .drawing {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 16px 2px var(--brass);
    translate: 0 -0.25em;
  }

  .empty > :global(svg) {
    opacity: 0.25;
  }

  .count {
    position: absolute;
    bottom: -0.4em;
    justify-self: center;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--felt-deep);
    box-shadow: 0 0 0 1px var(--felt-line);
    color: var(--on-felt);
    font: 650 1em / 1.1 var(--font-display);
  }

  .turning {
    color: var(--brass-light);
  }

  .turning :global(svg),
  .demand {
    animation: pop calc(var(--glide) * var(--tempo)) ease-out;
  }

  .discard {
    grid-area: 1 / 1;
  }

  .top {
    --from: -110%;

    animation: land calc(var(--glide) * var(--tempo)) ease-out;
  }

  .own {
    --from: 110%;
  }

  .demand {
    position: absolute;
    top: 4%;
    right: -1.1em;
    display: grid;
    place-items: center;
    min-width: 1.75em;
    height: 1.75em;
    border-radius: 1em;
    box-shadow:
      0 0 0 3px var(--brass),
      var(--shadow);
    font: 700 max(1.3em, var(--width) * 0.27) / 1 var(--font-display);
  }

  .penalty {
    background: var(--suit-hearts);
    color: var(--card);
  }

  .wish {
    background: var(--card);
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.15;
      translate: 0 var(--from);
    }
  }

  @keyframes pop {
    from {
      scale: 1.8;
    }
  }
</style>
