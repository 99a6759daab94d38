<!-- @component Every hand's scores, how the latest were made up, and how the game stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import ScoreTable from '../../widgets/ScoreTable.svelte';
  import { isNil, leadOf, SANDBAG_LIMIT, standingOf, teamBid, teamTricks } from './scoring';
  import type { View } from './shapes';
  import { seatsOf, TEAMS } from './teams';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    nameOf: (seat: Seat) => string;
    words: BoardText;
    /** Goes under the latest hand's workings. */
    children?: Snippet;
  }

  const { view, nameOf, words, children }: Props = $props();

  const { hands, totals, sandbags } = $derived(standingOf(view.sheet));
  const leaders = $derived(
    view.ending ? [view.ending.winner] : TEAMS.filter((team) => leadOf(totals, team) > 0),
  );
  const result = $derived(view.sheet.at(-1));
</script>

{#snippet line(label: string, value: string)}
  <dt>{label}</dt>
  <dd>{value}</dd>
{/snippet}

<ScoreTable
  names={TEAMS.map((team) => words.pair(team, nameOf))}
  rows={hands.map((scores) => scores.map(({ total }) => total))}
  {totals}
  {leaders}
  final={view.ending !== null}
>
  {#snippet cell(points: number)}{words.signed(points)}{/snippet}
</ScoreTable>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard can scroll only what it can reach.) -->
<div
  class="notes"
  role="group"
  aria-label={words.sheet.after(view.sheet.length)}
  tabindex={result ? 0 : undefined}
>
  {#if result}
    <div class="workings">
      {#each at(hands, hands.length - 1) as { contract, overtricks, nils, penalty }, team (team)}
        <dl aria-label={words.pair(team, nameOf)}>
          {@render line(
            words.sheet.made(teamTricks(result.tricks, team), teamBid(result.bids, team)),
            words.signed(contract),
          )}
          {#if overtricks > 0}{@render line(words.sheet.overtricks, words.signed(overtricks))}{/if}
          {#if seatsOf(team).some((seat) => isNil(at(result.bids, seat)))}
            {@render line(words.sheet.nils, words.signed(nils))}
          {/if}
          {#if penalty > 0}{@render line(words.sheet.penalty, words.signed(-penalty))}{/if}
          {@render line(words.sheet.sandbags, words.tally(at(sandbags, team) % SANDBAG_LIMIT, SANDBAG_LIMIT))}
        </dl>
      {/each}
    </div>
  {/if}
  {@render children?.()}
  {#each view.misses as { total, running }, seat (seat)}
    {#if total > 0}<p>{words.sheet.misses(nameOf(seat), total, running)}</p>{/if}
  {/each}
  <p>{view.ending ? words.ending(view.ending, nameOf) : words.sheet.target(view.target)}</p>
</div>

<style>
  .notes {
    min-height: 0;
    overflow-y: auto;
  }

  .workings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    gap: 0.6em 1.2em;
    align-items: start;
    padding: 0.6em 0.2em 0;
    font-size: 0.8em;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 0.4em;
  }

  dt {
    color: var(--ink-soft);
  }

  dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  p {
    margin-top: 0.6em;
    color: var(--ink-soft);
    font-size: 0.875em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
