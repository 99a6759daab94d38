<!-- @component Offers to concede the round, and accepts the opponent's offer. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import Sheet from '../../widgets/Sheet.svelte';
  import { POINTS_TO_WIN } from './limits';
  import { opponentOf } from './placing';
  import type { Move, View } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    seat: Seat;
    words: Text['board'];
    nameOf: (seat: Seat) => string;
    play: (move: Move) => void;
    onclose: () => void;
  }

  const { view, seat, words, nameOf, play, onclose }: Props = $props();
  let chosen = $state<number>();

  const rival = $derived(opponentOf(seat));
  const own = $derived(at(view.round.offers, seat));
  const theirs = $derived(at(view.round.offers, rival));

  function make(move: Move): void {
    play(move);
    onclose();
  }
</script>

<Sheet title={words.concessions} {onclose}>
  <div class="parts">
    {#if theirs > 0}
      <p><strong>{words.offered(nameOf(rival), theirs)}</strong></p>
      <button type="button" class="button primary" onclick={() => make({ type: 'accept' })}>
        {words.accept(theirs)}
      </button>
    {/if}
    <p>{words.concedeHelp} {own > 0 ? words.ownOffer(own) : ''}</p>
    <div class="points" role="group" aria-label={words.pointsOffered}>
      {#each range(POINTS_TO_WIN).map((index) => index + 1) as points (points)}
        <button
          type="button"
          class={['button', { primary: points === chosen }]}
          aria-pressed={points === chosen}
          disabled={points <= own}
          onclick={() => (chosen = points)}
        >
          {points}
        </button>
      {/each}
    </div>
    <p class="warning" aria-live="polite">
      {chosen && at(view.points, rival) + chosen >= POINTS_TO_WIN ? words.losesGame : ''}
    </p>
    <button
      type="button"
      class="button"
      disabled={!chosen}
      onclick={() => chosen && make({ type: 'concede', points: chosen })}
    >
      {chosen ? words.makeOffer(chosen) : words.chooseOffer}
    </button>
  </div>
</Sheet>

<style>
  .parts {
    display: grid;
    gap: 10px;
  }

  .points {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  .points .button {
    flex: 1;
    padding: 0;
  }

  .warning {
    min-height: 1.4em;
    color: var(--bad);
  }
</style>
