<!-- @component Everyone's points and cells at a glance. A large table shows letters, and the names are a tap away. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import { seatLetter } from '../../widgets/seat-marks';
  import SeatMark from '../../widgets/SeatMark.svelte';
  import { text } from '../../widgets/text';
  import { countOf } from './life';
  import type { Cells, View } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    cells: Cells;
    players: Player[];
    /** The seat whose latest point is still to be shown, or is being shown now. */
    scorer: { seat: Seat; shown: boolean } | undefined;
    words: Text['board'];
    onopen: () => void;
  }

  const { view, cells, players, scorer, words, onopen }: Props = $props();

  const MOST_NAMED = 6;
  const seats = $derived(view.carriers.length);
  const named = $derived(seats <= MOST_NAMED);
  const columns = $derived(seats <= 3 ? seats : Math.min(7, Math.ceil(seats / 2)));
</script>

<button
  type="button"
  class={{ named, four: seats === 4 }}
  style:--columns={columns}
  data-testid="standings"
  onclick={onopen}
>
  <span class="visually-hidden">{words.standings}</span>
  {#each view.carriers as { status, points }, seat (seat)}
    {const player = $derived(at(players, seat))}
    {const score = $derived(scorer?.seat === seat && !scorer.shown ? points - 1 : points)}
    <span class="visually-hidden">
      {[
        `${seatLetter(seat)}, ${words.standing(player.name, score, countOf(cells, seat))}`,
        words.statuses[status],
        player.sealed && text.seat.sealed,
      ]
        .filter(Boolean)
        .join(', ')}.
    </span>
    <span
      class={['chip', status, { own: seat === view.viewer, scoring: scorer?.seat === seat && scorer.shown }]}
      aria-hidden="true"
    >
      <span class="mark">
        <SeatMark {seat} />
        {#if player.sealed && !player.bot}<span class="sealed">
            <Check size="0.7em" strokeWidth={4} />
          </span>{/if}
      </span>
      {#if named}
        <span class="who">
          <bdi>{player.name}</bdi>
          <small>{words.cells(countOf(cells, seat))}</small>
        </span>
      {/if}
      <b>
        {score}{#if seats === 2}<small>{words.outOf}</small>{/if}
      </b>
    </span>
  {/each}
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.15em;
    width: 100%;
    min-height: var(--target);
    border-radius: var(--radius-small);
    line-height: 1.1;
    text-align: start;
  }

  .chip {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: space-between;
    padding: 0.1em 0.4em 0.1em 0.15em;
    border-radius: 1em;
    background: var(--felt-well);
    font-size: 0.86em;
    transition: background var(--glide);
  }

  .named {
    gap: 0.25em;
  }

  .named .chip {
    padding: 0.2em 0.5em 0.2em 0.35em;
    border-radius: var(--radius-small);
    font-size: 0.95em;
  }

  .own {
    box-shadow: inset 0 0 0 1.5px var(--on-felt-soft);
  }

  .chip.scoring {
    background: var(--brass);
    color: var(--on-brass);
  }

  .retired,
  .gone,
  .eliminated {
    background: none;
    color: var(--on-felt-soft);
    text-decoration: line-through;
  }

  .mark {
    position: relative;
    display: flex;
  }

  .sealed {
    position: absolute;
    right: -0.35em;
    bottom: -0.15em;
    padding: 0.08em;
    border-radius: 50%;
    background: var(--card);
    color: var(--felt-deep);
  }

  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Shrunk to fit, so that a right-to-left name stays beside its mark. */
  bdi {
    justify-self: start;
    max-width: 100%;
    font-weight: 600;
    line-height: 1.25;
  }

  small {
    font: 500 max(0.7rem, 0.85em) / 1.1 var(--font-body);
  }

  b {
    font: 600 1.15em / 1 var(--font-body);
    white-space: nowrap;
  }

  .named b {
    font-size: 1.35em;
  }

  .chip:not(.scoring) b {
    color: var(--brass-light);
  }

  /* One row instead of two, since on a phone the grid's height is what limits its squares. */
  @container board (max-aspect-ratio: 1) and (min-width: 18rem) {
    .four {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    .four .chip {
      display: grid;
      grid-template: 'mark name name' 'cells cells points' / auto minmax(0, 1fr) auto;
      gap: 0 0.3em;
      padding-inline: 0.35em;
      font-size: 0.88em;
    }

    .four .who {
      display: contents;
    }

    .four bdi {
      grid-area: name;
    }

    .four small {
      grid-area: cells;
    }
  }

  @container board (max-width: 18rem) {
    button {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    .named {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .named .chip {
      font-size: 0.8em;
    }

    .who > small {
      white-space: normal;
    }
  }
</style>
