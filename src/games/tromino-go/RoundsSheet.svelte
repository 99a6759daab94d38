<!-- @component How each round ended. Choosing one puts its last position on the board. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Seat } from '../../engine/game';
  import Sheet from '../../widgets/Sheet.svelte';
  import type { FinishedRound } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    finished: readonly FinishedRound[];
    words: Text['board'];
    nameOf: (seat: Seat) => string;
    onshow: (index: number) => void;
    onclose: () => void;
  }

  const { finished, words, nameOf, onshow, onclose }: Props = $props();
</script>

<Sheet title={words.rounds} {onclose}>
  <ol>
    {#each finished as result, index (index)}
      <li>
        <button type="button" onclick={() => onshow(index)}>
          <span><strong>{words.round(index + 1)}</strong> {words.result(result, nameOf)}</span>
          <ChevronRight size={20} />
        </button>
      </li>
    {/each}
  </ol>
</Sheet>

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding-block: 8px;
    text-align: start;
  }

  strong {
    display: block;
  }
</style>
