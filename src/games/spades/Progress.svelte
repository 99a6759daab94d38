<!-- @component How far the hand has got, while no card is on the table. -->
<script lang="ts">
  import Spade from '@lucide/svelte/icons/spade';
  import type { Seat } from '../../engine/game';
  import { sum } from '../../engine/lists';
  import { tricksFinished } from '../../equipment/trick-history';
  import { isSpade } from './legal';
  import { tricksBid } from './scoring';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  const { view, nameOf, words }: { view: View; nameOf: (seat: Seat) => string; words: BoardText } = $props();
  const broken = $derived(view.played.some(isSpade));
</script>

<div>
  <Spade size="2.4em" strokeWidth={1.25} color="var(--brass)" fill={broken ? 'var(--brass)' : 'none'} />
  {#if view.ending}
    {words.ending(view.ending, nameOf)}
  {:else if view.phase === 'playing'}
    <strong>{words.trickNumber(tricksFinished(view) + 1)}</strong>
    {broken ? words.spadesBroken : words.spadesUnbroken}
  {:else if view.phase === 'bidding'}
    <strong>{words.hand(view.sheet.length + 1)}</strong>
    {words.bidSoFar(sum(view.bids.map(tricksBid)))}
  {:else if view.turn !== null}
    <strong>{words.bidName('blind')}</strong>
    {words.exchanging(nameOf(view.turn))}
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.1em;
    justify-items: center;
    max-width: 12em;
    color: var(--on-felt-soft);
    font-size: 0.9em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--on-felt);
    font: 600 1.25em / 1.3 var(--font-display);
  }
</style>
