<!-- @component The round's hints, and for Deus a place to write another. -->
<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { tidy } from './notation';
  import { HINT_COST } from './scoring';
  import { FREE_HINTS, LENGTHS } from './shapes';
  import type { BoardText } from './text/en/board';
  import TextField from './TextField.svelte';

  interface Props {
    hints: string[];
    /** Kept by the board, so that closing the sheet does not lose it. */
    draft: string;
    words: BoardText;
    /** Missing for anyone who may not give a hint now. */
    onhint?: (text: string) => void;
    onclose: () => void;
  }

  let { hints, draft = $bindable(), words, onhint, onclose }: Props = $props();
  const free = $derived(FREE_HINTS - hints.length);
</script>

<Sheet title={words.tools.hints} {onclose}>
  <div class="hints">
    {#each hints as hint, number (number)}
      <blockquote dir="auto">{hint}</blockquote>
    {:else}
      <p>{words.hints.none}</p>
    {/each}
    {#if onhint}
      <TextField bind:value={draft} label={words.hints.field} most={LENGTHS.hint} rows={2} {words} />
      <button
        type="button"
        class="button primary"
        disabled={!tidy(draft)}
        onclick={() => onhint(tidy(draft))}
      >
        {words.hints.send}
      </button>
      <p>{free > 0 ? words.hints.free(free) : words.hints.cost(HINT_COST)}</p>
    {/if}
  </div>
</Sheet>

<style>
  .hints {
    display: grid;
    gap: 10px;
  }

  blockquote {
    padding-inline-start: 12px;
    border-inline-start: 3px solid var(--brass);
    font-family: var(--font-display);
    overflow-wrap: anywhere;
  }

  p {
    color: var(--ink-soft);
  }
</style>
