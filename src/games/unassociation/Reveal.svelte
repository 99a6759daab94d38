<!-- @component Who answered what, and which answers were accepted. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import SlipList from '../../widgets/SlipList.svelte';
  import { authorsOf, wordsIn } from './answers';
  import type { Result } from './shapes';
  import type { Words } from './text/en';
  import Word from './Word.svelte';

  const { result, nameOf, words }: { result: Result; nameOf: (seat: Seat) => string; words: Words } =
    $props();

  const { round, accepted } = $derived(result);
  const found = $derived(
    round.answers.some(({ seat, word }) => seat !== round.linker && accepted.includes(word)),
  );

  const titleOf = (seat: Seat): string =>
    seat === round.linker ? words.linkerOf(nameOf(seat)) : nameOf(seat);
</script>

{#if !found}<p>{round.to ? words.stumped : words.noWord}</p>{/if}
{#if round.answers.length > 0}
  <SlipList label={words.answers} items={wordsIn(round)}>
    {#snippet slip(word: string)}
      {const good = $derived(accepted.includes(word))}
      <div class={{ good }}>
        <b><Word {word} /></b>
        <small>{good ? words.links : words.fails}</small>
        <span>{words.names(authorsOf(round, word).map(titleOf))}</span>
      </div>
    {/snippet}
  </SlipList>
{/if}

<style>
  p {
    color: var(--brass-light);
    text-align: center;
  }

  div {
    padding: 0.35em 0.7em;
  }

  b {
    margin-inline-end: 0.3em;
    font: 600 1.25em var(--font-display);
  }

  small {
    color: var(--suit-hearts);
    font-weight: 600;
  }

  .good small {
    color: var(--suit-green);
  }

  span {
    display: block;
    font-size: 0.9em;
  }
</style>
