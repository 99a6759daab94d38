<!-- @component The letters still possible in each place of the other's target. The keys mark the chosen place. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import { ALPHABET } from '../../equipment/words';
  import { WORD_LENGTH } from './crashes';
  import type { Marks } from './marks';
  import type { BoardText } from './text/en';

  interface Props {
    marks: Marks;
    chosen: number;
    words: BoardText['grid'];
    onchoose: (place: number) => void;
  }

  const { marks, chosen, words, onchoose }: Props = $props();
</script>

<div class="grid" role="group" aria-label={words.title}>
  {#each range(WORD_LENGTH) as place (place)}
    {const possible = $derived(marks.possible(place))}
    <button
      type="button"
      aria-label={words.place(place + 1, possible)}
      aria-pressed={place === chosen}
      onclick={() => onchoose(place)}
    >
      {#if possible.length === 1}
        <b>{possible[0]}</b>
      {:else}
        {#each ALPHABET as letter (letter)}<span class={{ out: !possible.includes(letter) }}>
            {letter}
          </span>{/each}
      {/if}
    </button>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.2em;
    height: calc(2 * max(var(--target), min(3em, 14cqw)));
    direction: ltr;
  }

  button {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    place-content: center;
    padding-inline: 1px;
    border: 2px solid transparent;
    border-radius: 0.6em;
    background: var(--felt-well);
    text-transform: uppercase;
  }

  button[aria-pressed='true'] {
    border-color: var(--brass);
  }

  span {
    font-size: min(0.8em, 3.7cqw);
    font-weight: 600;
    line-height: 1.17;
  }

  .out {
    visibility: hidden;
  }

  b {
    grid-column: 1 / -1;
    color: var(--brass-light);
    font: 650 2.8em / 1 var(--font-display);
  }
</style>
