<!-- @component One thing in a diagram, with what is said of it. The `best` is ringed, and one that is `out` crossed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label?: string;
    /** What it scores. */
    badge?: string;
    look?: 'plain' | 'best' | 'out';
    /** In em, for the thing and for its label. */
    width?: number;
    room?: number;
    children: Snippet;
  }

  const { label, badge, look = 'plain', width, room, children }: Props = $props();
</script>

<div class={['item', look]} style:width={room && `${room}em`}>
  <div class="thing" style:width={width && `${width}em`}>
    {@render children()}
    {#if look === 'out'}
      <svg viewBox="0 0 20 20"><circle cx="10" cy="10" r="9" /><path d="m6 6 8 8m0-8-8 8" /></svg>
    {/if}
    {#if badge}<b>{badge}</b>{/if}
  </div>
  {#if label}<span>{label}</span>{/if}
</div>

<style>
  .item {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    align-items: center;
  }

  .thing {
    position: relative;
    display: grid;
    border-radius: 0.35em;
  }

  .best > .thing {
    outline: 0.2em solid var(--brass);
    outline-offset: 0.1em;
  }

  .out > .thing > :global(:first-child) {
    filter: brightness(0.72);
  }

  span {
    color: var(--on-felt-soft);
    font-size: 0.92em;
  }

  .best > span {
    color: var(--brass-light);
    font-weight: 700;
  }

  b,
  svg {
    position: absolute;
    inset: -0.65em -0.6em auto auto;
    z-index: 1;
  }

  b {
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: var(--brass);
    box-shadow: var(--card-shadow);
    color: var(--on-brass);
    white-space: nowrap;
  }

  svg {
    width: 1.4em;
    fill: var(--suit-hearts);
    stroke: var(--card);
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
