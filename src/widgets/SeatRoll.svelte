<!-- @component Everyone at a table of any size, with their scores and who has sealed a move. A long roll scrolls sideways. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Snippet } from 'svelte';
  import type { Seat, Viewer } from '../engine/game';
  import { at } from '../engine/lists';
  import type { Player } from './board';
  import { roundsText, text } from './text';

  interface Props {
    caption: string;
    players: Player[];
    viewer: Viewer;
    /** The seats to list. The viewer's is moved to the front. */
    order: Seat[];
    scores: number[];
    /** Why a seat is not playing, in a word or two that stand in for its score. */
    idle: (seat: Seat) => string | undefined;
    /** What the game knows a seat by, drawn before its name. */
    mark?: Snippet<[Seat]>;
    /** Drawn after a seat's score. */
    honour?: Snippet<[Seat]>;
    /** Whether to say how many have sealed a move. Turn it off while moves are made openly. */
    tally?: boolean;
  }

  /** No more than this many fit across a phone. */
  const ACROSS = 3;

  const { caption, players, viewer, order, scores, idle, mark, honour, tally = true }: Props = $props();
  const seats = $derived(
    order.toSorted((first, second) => Number(second === viewer) - Number(first === viewer)),
  );
  const asked = $derived(players.filter(({ toMove, sealed }) => toMove || sealed));
</script>

<section>
  <p>
    <b>{caption}</b>
    {#if tally && asked.length > 0}{roundsText.sealed(
        asked.filter(({ sealed }) => sealed).length,
        asked.length,
      )}{/if}
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
  <ul
    class={{ long: seats.length > 2 * ACROSS }}
    style:--across={seats.length === 4 ? 2 : Math.min(ACROSS, seats.length)}
    aria-label={roundsText.players}
    tabindex={seats.length > 2 * ACROSS ? 0 : undefined}
  >
    {#each seats as seat (seat)}
      {const { name, sealed, toMove, presence } = $derived(at(players, seat))}
      {const excuse = $derived(idle(seat))}
      <li class={{ own: seat === viewer, idle: excuse }} data-seat={seat}>
        {@render mark?.(seat)}
        <span class="who">
          <bdi title={name}>{name}</bdi>
          {#if excuse}
            <small>{excuse}</small>
          {:else}
            <span class="points">
              <span class="visually-hidden">{text.seat.score}</span>
              <span class="figure">{String(at(scores, seat)).replace('-', '−')}</span>
              {@render honour?.(seat)}
            </span>
          {/if}
        </span>
        <span class="pins">
          {#if presence !== 'here' && !excuse}
            <WifiOff size="0.9em" role="img" aria-label={text.seat.presence[presence]} />
          {/if}
          {#if sealed}
            <span class="pin sealed" role="img" aria-label={text.seat.sealed}>
              <Check size="0.75em" strokeWidth={4} />
            </span>
          {:else if toMove}
            <span class="pin" role="img" aria-label={text.seat.toMove}></span>
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</section>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    justify-content: space-between;
    padding: 0 0.3em 0.3em;
    color: var(--on-felt-soft);
    font-size: 0.86em;
  }

  p b {
    color: var(--on-felt);
    font-weight: 600;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.3em;
  }

  /* Part of a fourth column shows, which says that there is more. */
  .long {
    grid-template: repeat(var(--roll-rows, 2), auto) / none;
    grid-auto-columns: 29%;
    grid-auto-flow: column;
    overflow-x: auto;
    overscroll-behavior-x: contain;
    scrollbar-color: var(--felt-line) transparent;
    scrollbar-width: thin;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: center;
    height: 2.55em;
    padding-inline: 0.45em;
    border-radius: 0.65em;
    background: var(--felt-well);
  }

  .own {
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  .idle .who {
    color: var(--on-felt-soft);
    font-style: italic;
  }

  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  bdi,
  small,
  .figure {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  bdi,
  small {
    font-size: 0.84em;
    line-height: 1.25;
  }

  /* Shrunk to fit, so that a right-to-left name stays beside its mark. */
  bdi {
    justify-self: start;
    max-width: 100%;
    font-weight: 600;
  }

  .points {
    display: flex;
    gap: 0.25em;
    align-items: center;
    padding-inline-end: 1.1em;
    color: var(--brass-light);
    font: 600 1.05em / 1.05 var(--font-display);
  }

  .pins {
    position: absolute;
    inset-block-end: 0.25em;
    inset-inline-end: 0.35em;
    display: flex;
    gap: 0.2em;
    align-items: center;
  }

  .pin {
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    border: 1.5px dashed var(--brass);
    border-radius: 50%;
  }

  .sealed {
    border: 0;
    background: var(--card);
    color: var(--felt-deep);
  }

  @container board (max-width: 18rem) {
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .long {
      grid-auto-columns: 60%;
      grid-template-columns: none;
    }
  }
</style>
