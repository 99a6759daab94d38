<!-- @component The round's hints, and for Deus a place to write another. -->
<script lang="ts">
  import type { Drafts } from '../../widgets/drafts.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { tidy } from './notation';
  import { HINT_COST } from './scoring';
  import { FREE_HINTS, LENGTHS } from './shapes';
  import type { BoardText } from './text/en/board';

  interface Props {
    hints: string[];
    drafts: Drafts;
    words: BoardText;
    /** Missing for anyone who may not give a hint now. */
    onhint?: (text: string, onsent: () => void) => void;
    onclose: () => void;
  }

  const { hints, drafts, words, onhint, onclose }: Props = $props();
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
      <TextField
        {drafts}
        name="hint"
        label={words.hints.field}
        limit={LENGTHS.hint}
        rows={2}
        action={words.hints.send}
        onsend={(text: string, clear: () => void) => onhint(tidy(text), clear)}
      />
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
