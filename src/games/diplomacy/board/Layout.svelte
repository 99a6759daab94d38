<!-- @component Gives the map all the room that is left: the rest goes above and below it, or in a column beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BoardFrame from '../../../widgets/BoardFrame.svelte';
  import { getSetting } from '../../../widgets/setting';

  interface Props {
    over: boolean;
    unseated: boolean;
    /** The phase that the map shows. */
    date: string;
    head: Snippet;
    /** The map. */
    children: Snippet;
    /** Shown only where there is a column for it. */
    aside: Snippet;
    dock: Snippet;
  }

  const { over, unseated, date, head, children, aside, dock }: Props = $props();
  const setting = $derived.by(getSetting());
  let width = $state(0);
  let height = $state(0);
  const wide = $derived(width >= 520 && width >= height * 1.25);
</script>

<!-- Beside the map, the way back to the result covers nothing that matters. -->
<div class="box" bind:clientWidth={width} bind:clientHeight={height}>
  <BoardFrame over={over && !wide} {unseated}>
    <div class={['layout', { wide, screen: setting === 'screen' }]}>
      <div class="head">{@render head()}</div>
      <div class="map">
        {@render children()}
        <h2 class="date" data-testid="date">{date}</h2>
      </div>
      {#if wide}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a column that scrolls must be reachable by keyboard) -->
        <div class="aside" role="group" aria-label={date} tabindex="0">{@render aside()}</div>
      {/if}
      <div class="dock">{@render dock()}</div>
    </div>
  </BoardFrame>
</div>

<style>
  .box {
    height: 100%;
  }

  .layout {
    --row: 46px;

    display: grid;
    grid-template: 'head' auto 'map' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
    font-size: max(14px, 0.75rem);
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
    max-width: calc(100% - 62px);
    padding: 3px 10px;
    border-radius: var(--radius-small);
    background: color-mix(in srgb, var(--felt-deep) 85%, transparent);
    font-size: 1em;
    line-height: 1.4;
    pointer-events: none;
  }

  .aside {
    position: relative;
    grid-area: aside;
    border-bottom: 1px solid color-mix(in srgb, currentcolor 30%, transparent);
    padding-inline: 10px;
    overflow-y: auto;
    outline-offset: -3px;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }

  .dock {
    grid-area: dock;
    padding-bottom: 6px;
  }

  .wide {
    grid-template: 'map head' auto 'map aside' minmax(0, 1fr) 'map dock' auto / minmax(0, 1fr) min(
        max(22em, 28%),
        27em,
        55%
      );
    font-size: max(0.75rem, clamp(14px, 3cqh, 15px));
  }

  .wide.screen {
    font-size: max(0.75rem, min(1.4cqw, 2.7cqh));
  }

  .wide > :not(.map) {
    width: 100%;
  }

  .wide .map {
    border-start-end-radius: var(--radius);
  }
</style>
