<!-- @component Step 5: the truth, who wrote each bluff, and whom it fooled. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import SlipList from '../../widgets/SlipList.svelte';
  import { authorsOf } from './list';
  import { believersOf } from './scoring';
  import type { Result } from './shapes';
  import type { Words } from './text/en';

  interface Props {
    result: Result;
    lang: 'en' | undefined;
    nameOf: (seat: Seat) => string;
    words: Words;
  }

  const { result, lang, nameOf, words }: Props = $props();

  const { round, key, ending, truth } = $derived(result);

  function account(entry: number): string {
    const believers = believersOf(round, key, entry).map(nameOf);
    if (entry === key[round.brainiac]) return `${words.theTruth} · ${words.foundBy(believers)}`;
    const authors = authorsOf(key, entry);
    const sheep = authors.filter((seat) => (round.votes[seat] ?? entry) === entry).map(nameOf);
    const sheeping = sheep.length > 0 ? [words.sheeped(sheep)] : [];
    return [words.bluffBy(authors.map(nameOf)), words.fooled(believers), ...sheeping].join(' · ');
  }

  /** The truth comes first. */
  const slips = $derived(
    ending === 'scored'
      ? round.entries
          .map((text, entry) => ({ text, account: account(entry) }))
          .sort((first, second) => Number(second.text === truth) - Number(first.text === truth))
      : [{ text: truth, account: words.theTruth }],
  );
</script>

{#if ending === 'void'}
  <p>{words.void}</p>
{:else if ending === 'easy'}
  <p>{words.easy(round.right.map(nameOf))}</p>
{:else}
  {#each round.right as seat (seat)}<p>{words.knewIt(nameOf(seat))}</p>{/each}
{/if}
{#if truth}
  <SlipList label={words.entries} items={slips} marked={({ text }) => text === truth}>
    {#snippet slip({ text, account })}
      <div class="entry"><bdi {lang}>{text}</bdi><small>{account}</small></div>
    {/snippet}
  </SlipList>
{/if}

<style>
  p {
    color: var(--brass-light);
    text-align: center;
  }

  .entry {
    padding: 0.35em 0.7em;
  }

  small {
    display: block;
    color: var(--card-back);
    font-weight: 600;
  }
</style>
