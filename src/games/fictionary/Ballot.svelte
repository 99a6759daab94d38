<!-- @component Step 4: the numbered list, with the votes as they are cast. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import SlipList from '../../widgets/SlipList.svelte';
  import { hasDuplicates } from './list';
  import type { Move, Round } from './shapes';
  import type { Words } from './text/en';

  interface Props {
    round: Round;
    /** The viewer's bluff. */
    own: string;
    voting: boolean;
    lang: 'en' | undefined;
    nameOf: (seat: Seat) => string;
    words: Words;
    play: (move: Move) => void;
  }

  const { round, own, voting, lang, nameOf, words, play }: Props = $props();
  let lifted = $state<number>();
</script>

{#each round.right as seat (seat)}<p>{words.knewIt(nameOf(seat))}</p>{/each}
{#if hasDuplicates(round)}<p>{words.duplicates}</p>{/if}
<SlipList label={words.entries} items={round.entries} marked={(_, entry) => voting && entry === lifted}>
  {#snippet slip(text: string, entry: number)}
    {const voters = $derived(round.bluffers.filter((seat) => round.votes[seat] === entry).map(nameOf))}
    {#snippet lines()}
      <b>{entry + 1}</b>
      <span>
        <bdi {lang}>{text}</bdi>
        {#if text === own}<em>{words.own}</em>{/if}
        {#if voters.length > 0}<small>{words.votedBy(voters)}</small>{/if}
      </span>
    {/snippet}
    {#if voting}
      <button class="entry" aria-pressed={entry === lifted} onclick={() => (lifted = entry)}>
        {@render lines()}
      </button>
    {:else}
      <div class="entry">{@render lines()}</div>
    {/if}
  {/snippet}
</SlipList>
{#if voting}
  <div class="foot">
    <ConfirmBar
      label={lifted === undefined ? words.chooseEntry : words.vote(lifted + 1, round.entries[lifted] === own)}
      ready={lifted !== undefined}
      onconfirm={() => lifted !== undefined && play({ type: 'vote', entry: lifted })}
    />
  </div>
{/if}

<style>
  p {
    color: var(--brass-light);
    font-size: 0.9em;
    text-align: center;
  }

  .entry {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: 0.3em 0.7em;
    text-align: start;
  }

  b {
    flex: none;
    color: var(--card-back);
    font: 700 1.3em var(--font-display);
  }

  em {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--card-back);
    color: var(--card);
    font-size: 0.8em;
    font-style: normal;
    white-space: nowrap;
  }

  small {
    display: block;
    color: var(--suit-green);
    font-weight: 600;
  }
</style>
