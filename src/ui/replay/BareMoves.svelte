<!-- @component What there is of a match that can't be shown on its board: the reason, and its moves. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onMount } from 'svelte';
  import { at } from '../../engine/lists';
  import Story from '../../widgets/Story.svelte';
  import { arrive } from '../parts/arrive';
  import { homeText } from '../text/chosen';
  import { isolate } from '../text/isolate';
  import { replayText as text } from '../text';
  import type { NoShowing } from './load';

  const { match, why, moves, title, onclose }: NoShowing & { title: string; onclose: () => void } = $props();
  let story = $state<{ show: (index: number) => Promise<void> }>();

  onMount(() => void story?.show(0));
</script>

<main class="felt">
  <div class="column">
    <header>
      <button class="button icon" aria-label={homeText.back} onclick={onclose}>
        <ArrowLeft size={22} />
      </button>
      <h1 class="clip" {@attach arrive}>{title}</h1>
    </header>
    <p role="alert">{text.unavailable[why]}</p>
    {#if why !== 'unfinished'}
      <Story label={text.moves} length={moves.length} blank={text.noMoves} bind:this={story}>
        {#snippet entry(index: number)}
          {const [seat, move] = $derived(at(moves, index))}
          <p class="move">{text.move(isolate(match.players[seat]?.name ?? ''), move)}</p>
        {/snippet}
      </Story>
    {/if}
  </div>
</main>

<style>
  .column {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 10px;
    height: 100dvh;
    padding-block: env(safe-area-inset-top) max(16px, env(safe-area-inset-bottom));
  }

  header {
    display: flex;
    align-items: center;
    margin-inline: -14px;
  }

  h1 {
    padding-block: 4px;
    font-size: 1.05rem;
  }

  .move {
    overflow-wrap: anywhere;
  }
</style>
