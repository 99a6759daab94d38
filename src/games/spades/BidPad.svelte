<!-- @component The middle of the table on the viewer's turn to bid. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { choices, inTheDark } from './legal';
  import { notation } from './notation';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';
  import type { Turn } from './turn.svelte';

  const { view, turn, words }: { view: View; turn: Turn; words: BoardText } = $props();
  let group = $state<HTMLElement>();

  export function focus(): void {
    group?.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<div class={{ dark: inTheDark(view) }} role="group" aria-label={words.yourBid} bind:this={group}>
  {#each choices(view) as move (notation.format(move))}
    <button
      type="button"
      class={{ nil: move.type === 'bid' && move.tricks === 0 }}
      aria-pressed={turn.isLifted(move)}
      onclick={() => turn.toggle(move)}
    >
      {#if move.type === 'bid'}
        {words.bidName(move.tricks)}
      {:else if move.type === 'blind'}
        <EyeOff size="1.2em" /><span>{words.bidName('blind')}<small>{words.blindStake}</small></span>
      {:else}
        <Eye size="1.2em" />{words.look}
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-rows: clamp(var(--target), 22cqh, 3.8em);
    grid-template-columns: repeat(4, minmax(var(--target), 1fr));
    gap: 4px;
    width: min(96cqw, 20em);
  }

  button {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    border-radius: 0.55em;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    font: 650 1.35em / 1.1 var(--font-display);
    transition:
      background var(--quick),
      translate var(--quick);
  }

  button[aria-pressed='true'] {
    background: var(--brass);
    box-shadow:
      0 0 0 2px var(--brass-light),
      var(--shadow);
    color: var(--on-brass);
    translate: 0 -2px;
  }

  .nil {
    grid-column: 1 / -1;
  }

  .dark {
    grid-auto-rows: 4.4em;
    gap: 0.6em;
  }

  .dark button {
    grid-column: 1 / -1;
    font-size: 1.15em;
  }

  small {
    display: block;
    font: 500 0.75em / 1.4 var(--font-body);
  }

  @container centre (max-height: 192px) and (min-width: 240px) {
    div {
      grid-template-columns: repeat(5, minmax(var(--target), 1fr));
    }

    .nil {
      grid-area: 1 / 1 / 4 / 2;
    }
  }
</style>
