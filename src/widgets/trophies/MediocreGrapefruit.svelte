<!-- @component A rather mediocre Jade Grapefruit: smallish, dull, chipped, wilting, and labelled with tape. -->
<script lang="ts">
  const { plaque }: { plaque: string } = $props();
</script>

<svg viewBox="0 0 96 96" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <ellipse cx="48" cy="92" rx="28" ry="3" fill="var(--felt-well)" />
  <g transform="rotate(9 48 72)">
    <path
      d="M48 28c-9-4-24 4-23 20 0 12 9 20 23 20 13 0 23-7 23-18 0-3-1-5-1-7l-5-1 1-4-3-1 1-3c-5-6-11-8-16-6Z"
      fill="var(--dull)"
    />
    <path d="M26 54c3 9 11 14 22 14 12 0 22-6 23-16-9 12-31 13-45 2Z" fill="var(--dull-deep)" opacity=".55" />
    <path d="M64 34l-1 3 3 1-1 4 5 1-8 3-3-8Z" fill="var(--jade-pale)" opacity=".7" />
    <path
      d="M62 46l-2 4 2 3M33 58h0M39 61h0M58 59h0"
      fill="none"
      stroke="var(--dull-deep)"
      stroke-width="1.2"
    />
    <path d="M30 43c1-4 3-7 6-9" fill="none" stroke="var(--card)" stroke-width="2" opacity=".35" />
    <path d="M41 44v2M52 44v2M41 54h11" stroke="var(--court-line)" stroke-width="2.2" />
    <path d="M45 21c-9-4-17 1-18 13 9 0 16-5 18-13Z" fill="var(--dull-deep)" stroke="var(--dull)" />
    <path d="M48 29c0-4-1-7-4-8" fill="none" stroke="var(--pewter)" stroke-width="2.6" />
    <path d="M34 63c8 4 20 4 28 0-1 5-6 7-11 8v6h-6v-6c-5-1-10-3-11-8Z" fill="var(--pewter)" />
  </g>
  <path d="M28 76l40 1 2 15H26Z" fill="var(--court-line)" stroke="var(--pewter)" stroke-width=".8" />
  <g transform="rotate(-6 48 84)">
    <path d="M33 78h30l-1.5 3 1.5 3-1.5 3 1.5 3H33l1.5-3-1.5-3 1.5-3Z" fill="var(--court-skin)" />
    <text x="48" y="87.5" text-anchor="middle" font-size="10" font-weight="700" fill="var(--suit-spades)">
      {plaque}
    </text>
  </g>
</svg>

<style>
  svg {
    --pewter: color-mix(in srgb, var(--card-edge) 75%, var(--suit-spades));
    --dull: color-mix(in srgb, var(--jade-stone) 45%, var(--card-edge));
    --dull-deep: color-mix(in srgb, var(--jade-dark) 65%, var(--card-edge));

    width: 100%;
  }
</style>
