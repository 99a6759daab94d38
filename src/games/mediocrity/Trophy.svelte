<!-- @component The trophy: smallish, leaning, dented, one handle short, and labelled with tape. -->
<script lang="ts">
  const { label, plaque }: { label: string; plaque: string } = $props();
</script>

<svg viewBox="0 0 96 96" role="img" aria-label={label}>
  <ellipse cx="48" cy="90" rx="30" ry="3.5" fill="var(--felt-well)" />
  <g transform="rotate(7 48 68)" stroke-linecap="round" stroke-linejoin="round">
    <path d="M30 20C14 16 14 42 34 43" fill="none" stroke="var(--pewter-deep)" stroke-width="4" />
    <path d="M66 20l5-1M62 43l4-1" stroke="var(--pewter-deep)" stroke-width="4" />
    <path
      d="M28 12h23l3 5 3-5h11c0 8-1 12-4 16 2 3 1 6 0 10-2 7-7 11-12 13v9l8 4v5H36v-5l8-4v-9c-11-4-16-17-16-39Z"
      fill="var(--pewter)"
      stroke="var(--pewter-deep)"
      stroke-width="1.5"
    />
    <path d="M34 18c0 9 1 16 4 22" fill="none" stroke="var(--card)" stroke-width="2" opacity=".4" />
    <path d="M43 28v2M54 28v2M43 38h11" stroke="var(--court-line)" stroke-width="2.2" />
  </g>
  <path d="M27 69h42l3 20H24Z" fill="var(--court-line)" stroke="var(--pewter-deep)" stroke-linejoin="round" />
  <g transform="rotate(-6 48 79)">
    <path d="M33 73h30l-1.5 3 1.5 3-1.5 3 1.5 3H33l1.5-3-1.5-3 1.5-3Z" fill="var(--court-skin)" />
    <text x="48" y="82.5" text-anchor="middle" font-size="10" font-weight="700" fill="var(--suit-spades)">
      {plaque}
    </text>
  </g>
</svg>

<style>
  svg {
    --pewter: color-mix(in srgb, var(--card-edge) 80%, var(--suit-spades));
    --pewter-deep: color-mix(in srgb, var(--card-edge) 55%, var(--suit-spades));

    width: 100%;
    height: 100%;
  }
</style>
