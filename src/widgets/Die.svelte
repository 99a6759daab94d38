<!-- @component One die as it fell: pips on a cube, and a number on the outline of any other kind. -->
<script lang="ts">
  const { sides, face }: { sides: number; face: number } = $props();

  /** Places on a grid of three by three, for each face. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const OUTLINES: Record<number, string> = {
    4: '16,1 31,28 1,28',
    8: '16,1 31,16 16,31 1,16',
    10: '16,1 31,19 16,31 1,19',
    12: '16,1 31,12 25,30 7,30 1,12',
    20: '16,1 29,8 29,24 16,31 3,24 3,8',
  };
</script>

<svg viewBox="0 0 32 32" role="img" aria-label={String(face)}>
  {#if sides === 6}
    <rect class="body" x="2" y="2" width="28" height="28" rx="6" />
    {#each PIPS[face - 1] ?? [] as place (place)}
      <circle cx={9 + 7 * (place % 3)} cy={9 + 7 * Math.floor(place / 3)} r="2.6" />
    {/each}
  {:else}
    {#if OUTLINES[sides]}
      <polygon class="body" points={OUTLINES[sides]} />
    {:else}
      <circle class="body" cx="16" cy="16" r="15" />
    {/if}
    <text x="16" y={sides === 4 ? 20 : 17} font-size={face > 999 ? 10 : face > 99 ? 12 : 14}>{face}</text>
  {/if}
</svg>

<style>
  svg {
    width: 2em;
    height: 2em;
    fill: var(--suit-spades);
  }

  .body {
    fill: var(--card);
    stroke: var(--brass-deep);
    stroke-linejoin: round;
  }

  text {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: middle;
  }
</style>
