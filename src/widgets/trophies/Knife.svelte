<!-- @component The Golden Knife: a hilt wrapped in leather, ornate guards, and a gold blade with a channel. -->
<script lang="ts">
  import { KNIFE_WIDTH, STAINS } from './stains';

  /** `bloody` says which of the stains are there. */
  const { bloody = [] }: { bloody?: boolean[] } = $props();
  const id = $props.id();
  const WRAPS = [34, 42, 50, 58, 66, 74, 82];
</script>

<svg viewBox="0 0 {KNIFE_WIDTH} 96" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <linearGradient id="{id}-gold" x2="0" y2="1">
    <stop stop-color="var(--brass-light)" />
    <stop offset=".5" stop-color="var(--brass)" />
    <stop offset="1" stop-color="var(--brass-deep)" />
  </linearGradient>
  <linearGradient id="{id}-leather" x2="0" y2="1">
    <stop stop-color="var(--suit-acorns)" />
    <stop offset=".3" stop-color="var(--suit-bells)" />
    <stop offset="1" stop-color="var(--suit-acorns)" />
  </linearGradient>

  <path d="M104 35h12l5 2c22-6 131-8 191 11-60 19-169 17-191 11l-5 2h-12Z" fill="var(--brass-light)" />
  <path d="M104 48h208c-60 19-169 17-191 11l-5 2h-12Z" fill="var(--brass)" />
  <path d="M123 56.5c30 5 128 6 183-8.5-55 17-160 17-185 11Z" fill="var(--brass-deep)" opacity=".55" />
  <path d="M124 37c30-5 122-6 180 9" fill="none" stroke="var(--card)" stroke-width=".9" />
  <path d="M126 45l118 1 22 2-22 2-118 1a3 3 0 0 1 0-6Z" fill="var(--brass-deep)" />
  <path d="M126 45.7l118 .8" stroke="var(--court-line)" stroke-width="1.2" opacity=".5" />
  <path d="M112 42c6-3 8 3 4 6 4 3 2 9-4 6" fill="none" stroke="var(--brass-deep)" />

  <path d="M30 40c20-4 42-4 62-1v18c-20 3-42 3-62-1Z" fill="url(#{id}-leather)" />
  {#each WRAPS as x (x)}
    <path d="M{x} 38.5q6 9 5 19" fill="none" stroke="var(--court-line)" stroke-width="1.5" />
    <path
      d="M{x + 2.5} 40q4.5 7 4.3 15"
      fill="none"
      stroke="var(--court-skin)"
      stroke-width=".7"
      stroke-dasharray="1 2.2"
      opacity=".6"
    />
  {/each}

  {#each ['', 'matrix(1 0 0 -1 0 96)'] as transform (transform)}
    <g {transform} fill="none" stroke="var(--brass)">
      <path d="M98 40C96 28 97 13 109 11c10-1 13 10 6 13-4 1-7-3-4-5" stroke-width="4.5" />
      <path d="M97 31C92 21 80 18 74 23c-4 5 2 10 6 6" stroke-width="3" />
      <path d="M97 33c-1-11 3-21 12-22" stroke="var(--brass-light)" stroke-width="1.3" />
      <path
        d="M101 34c1-4 4-6 9-5-1 4-4 6-9 5ZM95 22c-4-2-6-6-5-11 4 2 6 6 5 11Z"
        fill="var(--brass-light)"
        stroke-width=".6"
      />
    </g>
  {/each}
  <g fill="url(#{id}-gold)" stroke="var(--brass-deep)" stroke-width=".8">
    <path d="M99 32c5 5 10 9 10 16s-5 11-10 16c-5-5-10-9-10-16s5-11 10-16Z" />
    <circle cx="7" cy="48" r="3" />
    <circle cx="19" cy="48" r="11" />
    <rect x="27" y="38" width="5" height="20" rx="2" />
  </g>
  <g stroke="var(--brass-deep)">
    <path d="M99 40l5 8-5 8-5-8Z" fill="var(--suit-hearts)" />
    <circle cx="18" cy="48" r="5" fill="var(--jade-stone)" />
  </g>
  <path d="M98.5 44l-1.5 3M16.5 46h0" stroke="var(--card)" stroke-width="1.5" opacity=".8" />

  {#each STAINS as { d }, index (index)}
    <path class={['stain', { lifted: !bloody[index] }]} {d} />
  {/each}
  <path
    class={['glint', { lifted: bloody.includes(true) }]}
    d="M262 26q1 11 11 12-10 1-11 12-1-11-11-12 10-1 11-12Z"
  />
</svg>

<style>
  svg {
    width: 100%;
  }

  .stain {
    fill: var(--blood);
    transition: opacity var(--glide);
  }

  .glint {
    fill: var(--card);
    transition: opacity var(--glide) var(--glide);
  }

  .lifted {
    opacity: 0;
  }
</style>
