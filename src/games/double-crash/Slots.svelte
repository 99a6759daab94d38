<!-- @component The words being typed: one on large tiles for a target, or the numbered places of a salvo. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import LetterTile from '../../widgets/LetterTile.svelte';
  import { WORD_LENGTH } from './crashes';
  import type { Entry } from './entry.svelte';
  import { checkWord } from './rules';
  import type { BoardText } from './text/en';

  const { entry, words }: { entry: Entry; words: BoardText } = $props();
</script>

<ol class={{ single: entry.words.length === 1, square: entry.words.length === 4 }}>
  {#each entry.words as word, slot (slot)}
    {const unknown = $derived(checkWord(word)?.code === 'notAWord')}
    <li>
      <button
        type="button"
        class={{ unknown }}
        aria-label={unknown
          ? `${words.slot(slot + 1, word)}. ${words.confirm.unknown(word)}`
          : words.slot(slot + 1, word)}
        aria-pressed={slot === entry.slot}
        onclick={() => entry.select(slot)}
      >
        <small>{slot + 1}</small>
        {#each range(WORD_LENGTH) as place (place)}<LetterTile letter={word[place]} />{/each}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    --tile: 5.3cqw;
    --tile-height: 1.5em;
    --tile-letter: 0.85em;

    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    direction: ltr;
  }

  button {
    display: flex;
    gap: 1px;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: var(--slot-height, max(var(--target), min(3em, 14cqw)));
    border: 2px solid transparent;
    border-radius: 0.6em;
    outline-offset: -2px;
  }

  button[aria-pressed='true'] {
    border-color: var(--brass);
    background: var(--felt-well);
  }

  button :global(.empty) {
    border-width: 1px;
  }

  .unknown :global(.tile) {
    background: var(--card-back);
    color: var(--card);
    text-decoration: line-through;
  }

  small {
    width: 0.9em;
    color: var(--on-felt-soft);
    font-size: min(0.75em, 3.4cqw);
    text-align: start;
  }

  .square {
    --tile: min(7.6cqw, 2em);
    --tile-height: 1.16em;
    --tile-letter: 0.72em;

    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .single {
    --tile: 12cqw;
    --tile-height: initial;
    --tile-letter: initial;

    grid-template-columns: 1fr;
  }

  .single button {
    gap: 0.3em;
    height: auto;
    padding-block: 0.4em;
    border-color: transparent;
    background: none;
  }

  .single small {
    display: none;
  }
</style>
