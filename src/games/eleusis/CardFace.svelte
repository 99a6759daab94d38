<!-- @component A card of either deck, cut down to what can be read in a long line. `--face` sets its width. -->
<script lang="ts">
  import { faceOf, type Card } from './cards';
  import { INKS } from './pictures';
  import SuitShape from './SuitShape.svelte';

  const { card, label }: { card: Card; label: string } = $props();
  const face = $derived(faceOf(card));
</script>

<svg viewBox="0 0 100 135" role="img" aria-label={label}>
  {#if face}
    <g fill={INKS[face.colour]}>
      {#if face.court}<rect class="frame" x="5" y="5" width="90" height="125" rx="8" />{/if}
      <text x="50" y="58" text-anchor="middle">{face.rank}</text>
      <g transform="translate(22 68) scale(.56)"><SuitShape suit={face.suit} /></g>
    </g>
  {:else}
    <text x="50" y="58" text-anchor="middle" fill="var(--brass-deep)">{card[0]}</text>
    {#each Object.values(INKS) as ink, quarter (ink)}
      <path d="M50 96q24-20 0-28-24 8 0 28Z" fill={ink} transform="rotate({quarter * 90} 50 96)" />
    {/each}
  {/if}
</svg>

<style>
  svg {
    width: var(--face, 36px);
    aspect-ratio: 100 / 135;
    border-radius: 12% / 9%;
    background: var(--card);
    box-shadow: var(--card-shadow);
    direction: ltr;
    user-select: none;
  }

  text {
    font: 700 60px var(--font-display);
    letter-spacing: -2px;
  }

  .frame {
    fill: color-mix(in srgb, var(--brass) 22%, transparent);
    stroke: var(--brass);
    stroke-width: 2.5;
  }
</style>
