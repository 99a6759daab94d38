<!-- @component One card, as wide as its container and 1.4 times as tall. With no `card` it lies face down. -->
<script lang="ts">
  import { rankOf, suitOf, type Card } from '../equipment/cards';
  import CourtFigure from './CourtFigure.svelte';
  import { getLook } from './pattern';
  import { text } from './text';

  const { card }: { card?: Card } = $props();
  const look = $derived.by(getLook());
  const lattice = $props.id();
</script>

<svg class="card" viewBox="0 0 100 140" role="img" aria-label={card ? look.names.card(card) : text.faceDown}>
  <rect class="face" x="0.5" y="0.5" width="99" height="139" rx="9" />
  {#if card}
    {const rank = $derived(rankOf(card))}
    {const suit = $derived(suitOf(card))}
    {const figure = $derived(look.figures[rank])}
    <g fill="currentColor" style:color={look.colours[suit]}>
      {#if rank === '10'}
        <text x="5" y="38" textLength="45" lengthAdjust="spacingAndGlyphs">{rank}</text>
      {:else}
        <text x="21" y="38" text-anchor="middle">{look.indices[rank] ?? rank}</text>
      {/if}
      <path d={look.paths[suit]} transform="translate(7 46) scale(.27)" />
      {#if figure}
        <CourtFigure rank={figure} {suit} />
      {:else if rank === 'A'}
        <circle class="halo" cx="60" cy="100" r="32" />
        <circle class="halo beads" cx="60" cy="100" r="28" />
        <path d={look.paths[suit]} transform="translate(40 80) scale(.4)" />
      {:else}
        <path d={look.paths[suit]} transform="translate(35 74) scale(.57)" />
      {/if}
    </g>
  {:else}
    <pattern id={lattice} x="50" y="70" width="12" height="16" patternUnits="userSpaceOnUse">
      <path class="gilt" d="M6 0l6 8-6 8-6-8Z" opacity="0.45" />
    </pattern>
    <rect class="back" x="5" y="5" width="90" height="130" rx="5.5" />
    <rect x="11" y="11" width="78" height="118" rx="2" fill="url(#{lattice})" stroke="var(--brass)" />
    <path class="back" d="M50 38l24 32-24 32-24-32Z" stroke="var(--brass)" stroke-width="1.5" />
    <path fill="var(--brass)" d="M50 51q3 15 14 19-11 4-14 19-3-15-14-19 11-4 14-19Z" />
  {/if}
</svg>

<style>
  .card {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 9% / 6.4%;
    box-shadow: var(--card-shadow);
    direction: ltr;
    user-select: none;
  }

  .face {
    fill: var(--card);
    stroke: var(--card-edge);
  }

  text {
    font: 650 42px var(--font-display);
    /* Otherwise Chromium loads the font anew for each size and tilt at which a card is drawn. */
    text-rendering: geometricPrecision;
  }

  .halo,
  .gilt {
    fill: none;
    stroke: var(--brass);
  }

  .halo {
    stroke-width: 2;
  }

  .beads {
    stroke-dasharray: 0 4.886;
    stroke-linecap: round;
  }

  .back {
    fill: var(--card-back);
  }
</style>
