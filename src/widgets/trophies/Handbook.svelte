<!-- @component The Scientist's Handbook: bound in blue and gilt, much consulted, with a card for a bookmark. -->
<script lang="ts">
  const id = $props.id();
</script>

<svg viewBox="0 0 96 96" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <linearGradient id="{id}-cloth" x2="1" y2="1">
    <stop stop-color="var(--cloth)" />
    <stop offset="1" stop-color="var(--cloth-deep)" />
  </linearGradient>
  <ellipse cx="48" cy="92" rx="34" ry="3" fill="var(--felt-well)" />

  <path d="M19 18l9-7h51v73l-8 8H19Z" fill="var(--cloth-deep)" />
  <path d="M22 18l7-5h48v70l-7 7Z" fill="var(--card)" />
  <path d="M28 15.5h46v70" fill="none" stroke="var(--card-edge)" />
  <g transform="rotate(11 56 16)">
    <rect
      x="48"
      y="2"
      width="15"
      height="20"
      rx="2"
      fill="var(--card)"
      stroke="var(--card-edge)"
      stroke-width=".6"
    />
    <path d="M55.5 5l3 4-3 4-3-4Z" fill="var(--suit-hearts)" />
  </g>
  <path d="M74 34h7v6h-7Z" fill="var(--seat-2)" />
  <path d="M74 46h6v6h-6Z" fill="var(--seat-0)" />

  <path
    d="M20 18h49a2 2 0 0 1 2 2v70a2 2 0 0 1-2 2H20c-2 0-3-1-3-3V21c0-2 1-3 3-3Z"
    fill="url(#{id}-cloth)"
  />
  <path d="M20 18h6v74h-6c-2 0-3-1-3-3V21c0-2 1-3 3-3Z" fill="var(--card-back)" />
  <path d="M61 18h8a2 2 0 0 1 2 2v8ZM61 92h8a2 2 0 0 0 2-2v-8Z" fill="var(--brass)" />
  <g fill="none" stroke="var(--brass)">
    <path d="M17.5 28h8M17.5 31h8M17.5 55h8M17.5 79h8M17.5 82h8" />
    <path d="M30 23h30l7 7v50l-7 7H30Z" stroke-width=".8" />
    <path d="M38 77h21M42 81.5h13" stroke-width="1.8" />
  </g>

  <path d="M42.5 56c4-2 8 2 12 0l5 10c1 2 0 3-2 3h-18c-2 0-3-1-2-3Z" fill="var(--jade-stone)" />
  <g fill="none" stroke="var(--brass-light)" stroke-width="1.5">
    <path d="M43 43h11M45 43v8l-7.5 15c-1 2 0 3 2 3h18c2 0 3-1 2-3L52 51v-8" />
    <path d="M45.5 30.5c0-4 6.5-4 6.5 0 0 2.5-3.5 2.5-3.5 5.5M48.5 39.3h0" stroke-width="1.8" />
  </g>
  <path d="M45 64h0M50 61h0M53 65h0" stroke="var(--jade-pale)" stroke-width="2" />
</svg>

<style>
  svg {
    --cloth: color-mix(in srgb, var(--suit-blue) 80%, var(--suit-spades));
    --cloth-deep: color-mix(in srgb, var(--suit-blue) 45%, var(--suit-spades));

    width: 100%;
  }
</style>
