<!-- @component The Jade Grapefruit: carved and polished, with a gilt stalk, in a brass cup on a lacquered stand. -->
<script lang="ts">
  const id = $props.id();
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

  <path d="M48 19c-5-3-29 0-29 25 0 16 13 26 29 26s29-10 29-26c0-25-24-28-29-25Z" fill="url(#{id}-jade)" />
  <g fill="none" stroke="var(--jade-pale)">
    <path d="M24 51c8 3 13-3 21-1s11 7 21 4M53 33c6 1 8 7 17 7" stroke-width="2.4" opacity=".16" />
    <path d="M73 47c-1 8-6 15-14 18" stroke-width="2" opacity=".4" />
  </g>
  <g fill="none" stroke="var(--jade-dark)">
    <path d="M48 22c-3 0-6 1-8 3M48 22l-1 5M48 22c3 0 6 1 8 3" opacity=".6" />
    <path
      d="M61 33h0M66 37h0M59 40h0M69 44h0M63 47h0M54 46h0M57 53h0M66 54h0M49 55h0M42 50h0M38 57h0M31 53h0M46 61h0M57 60h0M27 46h0"
      stroke-width="1.5"
      opacity=".5"
    />
  </g>
  <path d="M26 39c1-6 5-11 10-13" fill="none" stroke="var(--card)" stroke-width="3.2" opacity=".8" />

  <path d="M49 15C53 5 65 3 76 8c-5 10-18 13-27 7Z" fill="var(--jade-stone)" stroke="var(--jade-dark)" />
  <path d="M48 14C44 7 37 6 30 8c3 7 11 10 18 6Z" fill="var(--jade-dark)" stroke="var(--jade-stone)" />
  <path d="M50 15c7-4 13-6 21-6" fill="none" stroke="var(--brass-light)" />
  <path d="M48 22c-1-4 0-7 1-11" fill="none" stroke="var(--brass)" stroke-width="3" />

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
