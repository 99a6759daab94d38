<!-- @component The scores after a hand, with the point cards that each player took. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { sortCards, type Card } from '../../equipment/cards';
  import CardStrip from '../../widgets/CardStrip.svelte';
  import RecapPanel from '../../widgets/RecapPanel.svelte';
  import Moonrise from './Moonrise.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import { moonShooter, pointsIn } from './scoring';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    taken: Card[][] | undefined;
    nameOf: (seat: Seat) => string;
    words: BoardText;
    ondismiss: () => void;
  }

  const { view, taken, nameOf, words, ondismiss }: Props = $props();

  const shooter = $derived(moonShooter(view.sheet.at(-1) ?? []));
  const over = $derived(view.winner !== null);
  const seated = $derived(view.seat !== null);
</script>

<RecapPanel {over} {seated} {ondismiss}>
  {#snippet heading()}
    {#if shooter === undefined}
      <h2>{words.sheet.after(view.sheet.length)}</h2>
    {:else}
      <Moonrise><h2>{words.sheet.shotTheMoon(nameOf(shooter))}</h2></Moonrise>
    {/if}
  {/snippet}
  <ScoreSheet {view} {nameOf} {words}>
    {#if taken}
      <div class={['taken', { cramped: over || !seated }]}>
        {#each taken as cards, seat (seat)}
          <div>
            <CardStrip cards={sortCards(cards)} label={words.taken(nameOf(seat), pointsIn(cards))} />
          </div>
        {/each}
      </div>
    {/if}
  </ScoreSheet>
</RecapPanel>

<style>
  .taken {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
    padding-block-start: 6px;
    padding-inline-start: var(--label-width);
    font-size: 13px;
  }

  @container recap (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .cramped {
      display: none;
    }
  }

  @container recap (min-width: 700px) and (min-height: 640px) {
    .taken {
      font-size: 17px;
    }
  }
</style>
