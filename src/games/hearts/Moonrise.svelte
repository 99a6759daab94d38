<!-- @component A night sky behind a heading, for the player who took every point. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  const STARS = [
    { x: 8, y: 14, size: 0.8 },
    { x: 22, y: 42, size: 0.5 },
    { x: 80, y: 9, size: 0.55 },
    { x: 90, y: 36, size: 0.9 },
  ];
</script>

<div>
  <svg viewBox="0 0 100 56" aria-hidden="true">
    {#each STARS as { x, y, size } (x)}
      <path d="M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6Z" transform="translate({x} {y}) scale({size})" />
    {/each}
    <path class="moon" d="M50 5a23 23 0 1 0 22 29A19 19 0 0 1 50 5Z" />
  </svg>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    align-items: center;
    justify-content: center;
    padding: 0.6em 0.8em;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(var(--suit-spades), var(--felt-deep));
    color: var(--brass-light);
  }

  svg {
    height: min(3.2em, 10cqh);
    overflow: visible;
    fill: currentcolor;
  }

  .moon {
    filter: drop-shadow(0 0 5px var(--brass));
    animation: rise calc(var(--glide) * 4) ease-out;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 50px;
    }
  }
</style>
