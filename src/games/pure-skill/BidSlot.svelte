<!-- @component Where one player's bid lies: empty, then face down, then turned over. -->
<script lang="ts">
  import PlayingCard from '../../widgets/PlayingCard.svelte';
  import type { Bid } from './shapes';
  import type { Text } from './text/en';
  import type { Standing } from './values';

  interface Props {
    name: string;
    sealed: boolean;
    shown: { bid: Bid; standing: Standing } | undefined;
    words: Text['board'];
  }

  const { name, sealed, shown, words }: Props = $props();
</script>

<figure>
  <div class="slot">
    {#if shown}
      <div class="back" aria-hidden="true"><PlayingCard /></div>
      <div class="face {shown.standing}"><PlayingCard card={shown.bid.card} /></div>
      {#if shown.standing !== 'lower'}<span class="tag {shown.standing}">
          {words.standing[shown.standing]}
        </span>{/if}
      {#if shown.bid.by !== 'player'}<span class="tag random">{words.by[shown.bid.by]}</span>{/if}
    {:else if sealed}
      <div class="laid" role="img" aria-label={words.hasSealed}><PlayingCard /></div>
    {:else}
      <span class="waiting" role="img" aria-label={words.choosing}>?</span>
    {/if}
  </div>
  <figcaption><bdi>{name}</bdi></figcaption>
</figure>

<style>
  figure {
    width: var(--bid);
  }

  figcaption {
    display: flex;
    align-items: end;
    justify-content: center;
    height: var(--caption);
  }

  bdi {
    overflow: hidden;
    font-size: min(0.88em, var(--bid) * 0.28);
    font-weight: 600;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .slot {
    position: relative;
    aspect-ratio: 5 / 7;
    border-radius: 9% / 6.4%;
  }

  .slot > :not(.tag) {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .waiting {
    display: grid;
    place-content: center;
    border: 1.5px dashed var(--felt-line);
    background: color-mix(in srgb, var(--felt-well) 50%, transparent);
    color: var(--on-felt-soft);
    font: 600 calc(var(--bid) * 0.45) var(--font-display);
  }

  .laid {
    animation: lay calc(var(--beat) * 2.5) ease-out;
  }

  .back {
    scale: 0 1;
    animation: hide calc(var(--beat) * 1.6) calc(var(--beat) * 1) ease-in backwards;
  }

  .face {
    animation:
      show calc(var(--beat) * 1.6) calc(var(--beat) * 2.6) ease-out backwards,
      judge calc(var(--beat) * 2.5) calc(var(--beat) * 6) backwards;
  }

  .face.highest {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 1.2em var(--brass);
  }

  .face.tied {
    box-shadow: 0 0 0 3px var(--suit-hearts);
  }

  .face.lower {
    filter: brightness(0.8) sepia(0.2);
  }

  .tag {
    position: absolute;
    top: -1em;
    left: 50%;
    z-index: 2;
    padding: 0 0.55em;
    border-radius: 1em;
    box-shadow: var(--card-shadow);
    font-size: 0.75em;
    font-weight: 700;
    white-space: nowrap;
    translate: -50% 0;
    animation: appear calc(var(--beat) * 2.5) calc(var(--beat) * 6) backwards;
  }

  .tag.highest {
    background: var(--brass);
    color: var(--on-brass);
  }

  .tag.tied {
    background: var(--suit-hearts);
    color: var(--card);
  }

  .tag.random {
    top: auto;
    bottom: -0.3em;
    background: var(--felt-deep);
    font-weight: 600;
  }

  @keyframes lay {
    from {
      opacity: 0;
      translate: 0 -18%;
      rotate: -5deg;
    }
  }

  @keyframes hide {
    from {
      scale: 1 1;
    }
  }

  @keyframes show {
    from {
      scale: 0 1;
    }
  }

  @keyframes judge {
    from {
      box-shadow: none;
      filter: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .slot > * {
      animation: none;
    }
  }
</style>
