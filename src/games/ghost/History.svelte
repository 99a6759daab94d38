<script lang="ts">
  import type { Seat } from '../../engine/game';
  import LetterTile from '../../widgets/LetterTile.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import type { Removal } from './shapes';
  import type { BoardText } from './text/en';
  import Verdict from './Verdict.svelte';

  interface Props {
    removals: Removal[];
    nameOf: (seat: Seat) => string;
    words: BoardText;
    onclose: () => void;
  }

  const { removals, nameOf, words, onclose }: Props = $props();
</script>

<Sheet title={words.history.title} {onclose}>
  <ol>
    {#each removals.toReversed() as removal (removal.seat)}
      <li>
        <div aria-hidden="true">
          {#each Array.from(removal.letters) as letter, index (index)}<LetterTile {letter} />{/each}
        </div>
        <Verdict {removal} {nameOf} {words} />
      </li>
    {:else}
      <li>{words.history.empty}</li>
    {/each}
  </ol>
</Sheet>

<style>
  li {
    padding-block: 10px;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  div {
    --tile: 1.5em;

    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-bottom: 6px;
  }
</style>
