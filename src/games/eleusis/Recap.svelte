<!-- @component The end of a round: its rule and points, then the claim of an error and the vote on it. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import ActionBar from './ActionBar.svelte';
  import Findings from './Findings.svelte';
  import type { Move, View } from './shapes';
  import type { BoardText } from './text/en/board';

  interface Props {
    view: View;
    /** The viewer is to review the round or to vote. */
    asked: boolean;
    nameOf: (seat: Seat) => string;
    words: BoardText;
    play: (move: Move) => void;
  }

  const { view, asked, nameOf, words, play }: Props = $props();
  const text = $derived(words.recap);
  const result = $derived(at(view.sheet, view.deus));
  let claiming = $state(false);
  let ballot = $state<boolean>();

  const ballots = $derived(
    [true, false].map((error) => ({
      label: error ? text.yes : text.no,
      pressed: ballot === error,
      onclick: () => (ballot = error),
    })),
  );
</script>

<Findings {result} deus={nameOf(view.deus)} opening={view.phase === 'opening'} {words} />
<ul>
  {#each result.points as points, seat (seat)}
    <li><bdi>{nameOf(seat)}</bdi> <strong>{text.gained(points)}</strong></li>
  {/each}
</ul>
{#if view.phase === 'voting'}<p>{text.accused(nameOf(at(view.accusers, 0)))}</p>{/if}

{#if asked && view.phase === 'review'}
  <ActionBar
    toggles={[{ label: text.claim, pressed: claiming, onclick: () => (claiming = !claiming) }]}
    label={claiming ? text.confirmClaim : text.accept}
    onconfirm={() => play({ type: 'review', error: claiming })}
  />
{:else if asked}
  <ActionBar
    toggles={ballots}
    label={ballot === undefined ? text.choose : text.vote(ballot)}
    onconfirm={ballot === undefined ? undefined : () => play({ type: 'vote', error: ballot === true })}
  />
{:else if view.phase !== 'done' && view.seat !== null}
  <ActionBar label={text.waiting} />
{:else}
  <!-- The app floats a button here once the match is over. -->
  <div class="foot"></div>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    justify-content: center;
    font-size: 0.85em;
  }

  strong,
  p {
    color: var(--brass-light);
  }

  p {
    font-size: 0.9em;
    font-weight: 600;
    text-align: center;
  }

  .foot {
    flex: none;
    height: calc(48px * var(--overhang));
  }
</style>
