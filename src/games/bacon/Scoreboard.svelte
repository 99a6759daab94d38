<!-- @component The players and their scores, either side of the round, which opens the past ones. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import SeatBadge from '../../widgets/SeatBadge.svelte';
  import { roundsText } from '../../widgets/text';
  import { PLAYERS, rivalOf } from './chains';
  import type { View } from './shapes';
  import type { Words } from './text/en/board';

  interface Props {
    view: View;
    players: Player[];
    words: Words;
    onhistory: () => void;
  }

  const { view, players, words, onhistory }: Props = $props();
  const played = $derived(view.past.length);
</script>

<div class="scores">
  {#each PLAYERS as seat (seat)}
    {const score = $derived(at(view.scores, seat))}
    <div class="seat" style:--seat={seat}>
      <SeatBadge player={at(players, seat)} {score} leader={score > at(view.scores, rivalOf(seat))} />
    </div>
  {/each}
  <button class="button quiet" disabled={played === 0} onclick={onhistory}>
    <span>
      {roundsText.round(view.result ? Math.max(1, played) : played + 1)}
      <small>{words.target(view.target)}</small>
    </span>
    {#if played > 0}<History size="1.1em" role="img" aria-label={roundsText.past} />{/if}
  </button>
  {#if view.judge !== null}<p>{words.judgedBy(at(players, view.judge).name)}</p>{/if}
</div>

<style>
  .scores {
    --badge-size: min(0.875em, 6cqw);

    display: grid;
    grid-area: scores;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 2px 6px;
    align-items: center;
  }

  .seat {
    display: grid;
    grid-area: 1 / calc(1 + 2 * var(--seat));
    grid-template-columns: minmax(0, auto);
    justify-content: center;
  }

  .button {
    grid-area: 1 / 2;
    gap: 6px;
    padding: 2px 10px;
    font-size: 0.9em;
  }

  .button:disabled {
    border-color: transparent;
    opacity: 1;
  }

  small {
    display: block;
    font-weight: 400;
  }

  p {
    grid-column: 1 / -1;
    color: var(--on-felt-soft);
    font-size: 0.8em;
    text-align: center;
  }

  /* With enlarged text, the round has a row to itself. */
  @container board (max-width: 18em) {
    .scores {
      grid-template-columns: minmax(0, 1fr) 0 minmax(0, 1fr);
    }

    .button {
      grid-area: 2 / 1 / auto / -1;
    }
  }
</style>
