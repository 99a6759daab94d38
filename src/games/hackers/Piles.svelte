<!-- @component The DECK and the SNOOP space. -->
<script lang="ts">
  import type { Draft } from './draft.svelte';
  import Face from './Face.svelte';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  const { view, draft, words }: { view: View; draft: Draft; words: BoardText } = $props();
  const asked = $derived(draft.step === 'draw');
</script>

<button
  type="button"
  class={{ asked: asked && view.deck > 0 }}
  data-choice={asked && view.deck > 0 ? '' : undefined}
  aria-label={words.deckLabel(view.deck)}
  aria-pressed={asked ? draft.picks.pile === 'deck' : undefined}
  onclick={() => draft.tapPile('deck')}
>
  <span class="caption">{words.deck}</span>
  <span class={view.deck > 0 ? 'deck' : 'vacant'}><b>{view.deck}</b></span>
</button>
<button
  type="button"
  class={{ asked }}
  data-choice={asked ? '' : undefined}
  aria-label="{words.snoop}: {view.snoop ? words.name(view.snoop) : words.empty}"
  aria-pressed={asked ? draft.picks.pile === 'snoop' : undefined}
  onclick={() => draft.tapPile('snoop')}
>
  <span class="caption">{words.snoop}</span>
  {#if view.snoop}
    <Face card={view.snoop} lifted={draft.picks.pile === 'snoop'} {words} />
  {:else}
    <span class="vacant"></span>
  {/if}
</button>

<style>
  button {
    display: grid;
    flex: 0 0 calc(var(--tile) * 0.9);
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2px;
    align-self: center;
    height: min(100%, var(--tile) * 1.45);
  }

  .caption {
    color: var(--dim);
    font-size: 0.85em;
    letter-spacing: 0.1em;
  }

  .asked .caption {
    background: var(--phosphor);
    color: var(--screen);
    font-weight: 700;
  }

  .deck,
  .vacant {
    display: grid;
    place-items: center;
    border: 1px dashed var(--trace);
    border-radius: 3px;
  }

  .deck {
    border: 1.5px solid var(--dim);
    background: repeating-conic-gradient(var(--trace) 0 25%, var(--screen) 0 50%) 0 0 / 8px 8px;
  }

  [aria-pressed='true'] .deck {
    background: var(--phosphor);
    box-shadow: 0 0 14px var(--phosphor);
  }

  b {
    padding: 0 0.25em;
    background: var(--screen);
    font-size: 1.5em;
  }
</style>
