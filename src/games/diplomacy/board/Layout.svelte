<!-- @component Gives the map all the room that is left: the rest goes above and below it, or in a column beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What the app may lay over the foot of the board: a shared device's curtain, or the way back to the result. */
    foot: 'curtain' | 'result' | undefined;
    /** The phase that the map shows. */
    date: string;
    head: Snippet;
    /** The map. */
    children: Snippet;
    /** Shown only where there is a column for it. */
    aside: Snippet;
    dock: Snippet;
  }

  const { foot, date, head, children, aside, dock }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  const wide = $derived(width >= 520 && width >= height * 1.15);
</script>

<div
  class={['layout', foot, { wide, low: height < 440 }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="head">{@render head()}</div>
  <div class="map">
    {@render children()}
    <p class="date" data-testid="date">{date}</p>
  </div>
  {#if wide}<div class="aside">{@render aside()}</div>{/if}
  <div class="dock">{@render dock()}</div>
</div>

<style>
  .layout {
    --focus: var(--on-felt);
    --row: 46px;

    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'head' auto 'map' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    color: var(--on-felt);
    font-size: 14px;
  }

  .head,
  .dock,
  .aside {
    justify-self: center;
    width: min(100%, 560px);
    padding-inline: 6px;
  }

  .head {
    grid-area: head;
  }

  .map {
    position: relative;
    grid-area: map;
    min-height: 0;
    overflow: hidden;
  }

  .date {
    position: absolute;
    inset: 7px 7px auto auto;
    padding: 3px 10px;
    border-radius: var(--radius-small);
    background: color-mix(in srgb, var(--felt-deep) 85%, transparent);
    font-family: var(--font-display);
    font-weight: 600;
    pointer-events: none;
  }

  .aside {
    position: relative;
    grid-area: aside;
    border-bottom: 1px solid color-mix(in srgb, currentcolor 30%, transparent);
    padding-inline: 10px;
    overflow-y: auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }

  .dock {
    grid-area: dock;
    padding-bottom: 6px;
  }

  .wide {
    grid-template: 'map head' auto 'map aside' minmax(0, 1fr) 'map dock' auto / minmax(0, 1fr) clamp(
        310px,
        28%,
        400px
      );
  }

  .wide .map {
    border-start-end-radius: var(--radius);
  }

  .wide:not(.low) {
    font-size: 15px;
  }

  .curtain {
    padding-bottom: calc(146px * var(--overhang));
  }

  .curtain.low {
    padding-bottom: calc(72px * var(--overhang));
  }

  .layout.result:not(.wide) {
    padding-bottom: calc(56px * var(--overhang));
  }
</style>
