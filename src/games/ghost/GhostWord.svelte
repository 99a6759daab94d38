<!-- @component The letters as tiles, with a place at each end while one may be added. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import LetterTile from '../../widgets/LetterTile.svelte';
  import type { End, View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    /** Where the viewer's letter would go, if they may add one. */
    end: End | undefined;
    letter: string | undefined;
    words: BoardText;
    onend: (end: End) => void;
  }

  const { view, end, letter, words, onend }: Props = $props();
  /** Cleared letters stay as a trace until the next word starts. */
  const trace = $derived(view.letters || letter ? '' : (view.removals.at(-1)?.letters ?? ''));
  const letters = $derived(view.letters || trace);
  const newest = $derived(view.last?.end === 'before' ? 0 : view.letters.length - 1);
  const open = $derived(end !== undefined && view.letters !== '');
</script>

{#snippet place(side: End)}
  <button type="button" aria-label={words.ends[side]} aria-pressed={end === side} onclick={() => onend(side)}>
    {#if end === side && letter}<LetterTile {letter} look="lifted" />{:else}<Plus size="1.3em" />{/if}
  </button>
{/snippet}

<div class="word" style:--count={Math.max(1, letters.length)} style:--places={open ? 2 : 0}>
  {#if open}{@render place('before')}{/if}
  {#if letters}
    <div class="tiles" role="img" aria-label={words.ghostWord(letters)} data-testid="ghost-word">
      {#each Array.from(letters) as tile, index (index)}
        <LetterTile letter={tile} look={trace ? 'faded' : 'plain'} marked={index === newest} />
      {/each}
    </div>
  {:else}
    <LetterTile {letter} look="lifted" />
  {/if}
  {#if open}{@render place('after')}{/if}
</div>

<style>
  .word {
    --place: max(var(--target), min(12cqw, 3.6em));
    --fit: calc((100cqw - var(--places) * (var(--place) + 4px)) / var(--count) - 3px);
    --tile: clamp(17px, var(--fit), min(4.2em, 32cqh));

    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    direction: ltr;
  }

  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    justify-content: center;
  }

  button {
    --tile: var(--place);

    display: grid;
    flex: none;
    place-content: center;
    width: var(--place);
    height: calc(var(--place) * 1.16);
    border: 2px dashed var(--felt-line);
    border-radius: 0.55em;
    background: var(--felt-well);
    color: var(--on-felt-soft);
  }

  button[aria-pressed='true'] {
    border: 2px solid var(--brass);
    color: var(--brass);
  }
</style>
