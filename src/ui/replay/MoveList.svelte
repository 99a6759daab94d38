<!-- @component Every step of a replay as text. A tap goes to that step. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Story from '../../widgets/Story.svelte';
  import { replayText } from '../text';
  import { captionOf, movesAt } from './captions';
  import type { Projector } from './projector.svelte';

  const { projector, onpick }: { projector: Projector; onpick?: () => void } = $props();
  const { reel, text } = $derived(projector.showing);
  let story = $state<{ show: (index: number) => Promise<void> }>();

  /** The step on show comes after a few that led to it. */
  const LEAD_IN = 2;
  onMount(() => void story?.show(Math.max(0, projector.step - LEAD_IN)));

  function pick(step: number): void {
    projector.goTo(step);
    onpick?.();
  }
</script>

<Story label={replayText.moves} length={reel.stills.length} blank={replayText.noMoves} bind:this={story}>
  {#snippet entry(step: number)}
    <button aria-current={step === projector.step ? 'step' : undefined} onclick={() => pick(step)}>
      <span class="number">{step}</span>
      <span>
        {#each movesAt(reel, step) as move, index (index)}
          <span class="move">{move}</span>
        {:else}
          {captionOf(reel, text, step, null)}
        {/each}
      </span>
    </button>
  {/snippet}
</Story>

<style>
  /* It fills its entry, padding and all. */
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    align-items: center;
    width: calc(100% + 28px);
    min-height: var(--target);
    margin: -7px -14px;
    padding: 6px 12px;
    outline-offset: -3px;
    font-size: 0.9375rem;
    text-align: start;
    overflow-wrap: anywhere;
  }

  [aria-current] {
    background: color-mix(in srgb, var(--brass) 30%, transparent);
  }

  .number {
    min-width: 1.8em;
    color: var(--ink-soft);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  .move {
    display: block;
  }
</style>
