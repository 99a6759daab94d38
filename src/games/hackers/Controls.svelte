<!-- @component The button that makes the lifted move, after any choice that is not a card. -->
<script lang="ts">
  import type { Draft } from './draft.svelte';
  import type { Move } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    draft: Draft;
    /** What the button says until there is a move. */
    waiting: string;
    words: BoardText;
    play: (move: Move) => void;
  }

  const { draft, waiting, words, play }: Props = $props();
  const move = $derived(draft.move);
</script>

<div>
  {#each draft.toggles as toggle (toggle)}
    <button
      type="button"
      data-choice
      aria-pressed={draft.picks.toggle === toggle}
      onclick={() => draft.tapToggle(toggle)}
    >
      {words.toggles[toggle]}
    </button>
  {/each}
  <!-- Never `disabled`, which would drop the keyboard's focus after every move. -->
  <button
    type="button"
    class="confirm"
    data-testid="confirm"
    aria-disabled={!move}
    onclick={() => move && play(move)}
  >
    {move ? words.confirm(move) : waiting}
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    min-height: max(var(--target), 3.2em);
  }

  button {
    min-width: 5.2em;
    min-height: var(--target);
    max-width: 7.5em;
    padding: 0 0.5em;
    border: 1.5px solid var(--phosphor);
    border-radius: 3px;
    font-weight: 700;
    line-height: 1.15;
  }

  [aria-pressed='true'] {
    border-color: var(--bright);
    background: var(--bright);
    color: var(--screen);
  }

  .confirm {
    flex: 1 1 8em;
    max-width: none;
    background: var(--phosphor);
    color: var(--screen);
    font-size: 1.1em;
  }

  .confirm[aria-disabled='true'] {
    border: 1px dashed var(--trace);
    background: none;
    color: var(--dim);
    font-size: 1em;
    font-weight: 400;
    cursor: default;
  }
</style>
