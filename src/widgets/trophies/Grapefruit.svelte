<!-- @component The Jade Grapefruit: polished, and cut to show its gilt segments, in a brass cup on a lacquered stand. -->
<script lang="ts">
  const id = $props.id();
  const SEGMENTS = [0, 36, 72, 108, 144, 180, 216, 252, 288, 324];
</script>

<svg viewBox="0 0 96 96" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <radialGradient id="{id}-jade" cx=".36" cy=".3" r=".8">
    <stop stop-color="var(--jade-pale)" />
    <stop offset=".45" stop-color="var(--jade-stone)" />
    <stop offset="1" stop-color="var(--jade-dark)" />
  </radialGradient>
  <linearGradient id="{id}-brass">
    <stop stop-color="var(--brass-deep)" />
    <stop offset=".35" stop-color="var(--brass-light)" />
    <stop offset="1" stop-color="var(--brass-deep)" />
  </linearGradient>
  <ellipse cx="48" cy="92" rx="30" ry="3" fill="var(--felt-well)" />

  <ellipse cx="48" cy="44" rx="30" ry="26.5" fill="url(#{id}-jade)" />
  <path
    d="M23 46h0M28 44h0M26 52h0M32 50h0M31 57h0M37 59h0M33 39h0M40 25h0"
    stroke="var(--jade-dark)"
    stroke-width="1.5"
    opacity=".5"
  />
  <path d="M24 38c1-5 5-10 10-13" fill="none" stroke="var(--card)" stroke-width="3" opacity=".8" />
  <g transform="translate(57 43) rotate(-14) scale(.88 1)">
    <circle r="20.5" fill="var(--jade-pale)" stroke="var(--jade-dark)" stroke-width="1.5" />
    {#each SEGMENTS as angle (angle)}
      <path
        d="M0-4l-4-12q4-2 8 0Z"
        transform="rotate({angle})"
        fill="var(--jade-stone)"
        stroke="var(--brass-deep)"
        stroke-width=".7"
      />
    {/each}
    <circle r="1.6" fill="var(--brass)" />
  </g>

  <path d="M49 15C53 5 65 3 76 8c-5 10-18 13-27 7Z" fill="var(--jade-stone)" stroke="var(--jade-dark)" />
  <path d="M48 14C44 7 37 6 30 8c3 7 11 10 18 6Z" fill="var(--jade-dark)" stroke="var(--jade-stone)" />
  <path d="M50 15c7-4 13-6 21-6" fill="none" stroke="var(--brass-light)" />
  <path d="M48 19c0-2 0-4 .5-5" fill="none" stroke="var(--brass)" stroke-width="3" />

  <path
    d="M29 60c4 4 7 5 11 6l1-4c2 2 4 4 7 4s5-2 7-4l1 4c4-1 7-2 11-6-1 8-8 12-15 13v3l8 4H36l8-4v-3c-7-1-14-5-15-13Z"
    fill="url(#{id}-brass)"
  />
  <path
    d="M29 80h38l2 9h3v3H24v-3h3Z"
    fill="var(--suit-spades)"
    stroke="var(--brass-deep)"
    stroke-width=".8"
  />
  <rect x="38" y="83" width="20" height="5.5" rx="1" fill="url(#{id}-brass)" />
</svg>

<style>
  svg {
    width: 100%;
  }
</style>
