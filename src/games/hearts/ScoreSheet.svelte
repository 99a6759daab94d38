<!-- @component Every hand's scores, and how the game stands. -->
<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import ScoreTable from '../../widgets/ScoreTable.svelte';
  import { lowestSeats, moonShooter, totalsOf } from './scoring';
  import { SEATS, type View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    nameOf: (seat: Seat) => string;
    words: BoardText;
    /** Goes right under the totals. */
    children?: Snippet;
  }

  const { view, nameOf, words, children }: Props = $props();

  const totals = $derived(totalsOf(view.sheet));
  const leaders = $derived(view.sheet.length > 0 ? lowestSeats(totals) : []);
  const standing = $derived.by(() => {
    if (view.winner !== null) return words.sheet.wins(nameOf(view.winner));
    if (Math.max(...totals) < view.target) return words.sheet.target(view.target);
    // With one leader, the target can only have been lowered during this hand.
    return leaders.length > 1 ? words.sheet.playingOn : words.sheet.lastHand(view.target);
  });
</script>

<ScoreTable
  names={range(SEATS).map(nameOf)}
  rows={view.sheet}
  {totals}
  {leaders}
  final={view.winner !== null}
>
  {#snippet cell(points: number, hand: number, seat: Seat)}
    {points}
    {#if moonShooter(at(view.sheet, hand)) === seat}
      <Moon
        size="0.85em"
        fill="var(--brass)"
        color="var(--brass-deep)"
        role="img"
        aria-label={words.sheet.moon}
      />
    {/if}
  {/snippet}
</ScoreTable>
{@render children?.()}
<p>{standing}</p>

<style>
  p {
    margin-top: 0.6em;
    color: var(--ink-soft);
    font-size: 0.875em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
