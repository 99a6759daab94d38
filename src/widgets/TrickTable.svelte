<!--
@component
The layout of a card table for four, which fills its container. What it holds is sized in em, and the em
follows the room that there is. Beside a table screen, most of that room goes to the hand.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat, Viewer } from '../engine/game';
  import { range } from '../engine/lists';
  import { getSetting } from './setting';
  import { sideOf, SIDES, type Side } from './sides';

  interface Props {
    viewer: Viewer;
    /** Something lies over the table, so nothing on it can be reached. */
    covered?: boolean;
    seat: Snippet<[Seat, Side]>;
    centre: Snippet;
    /** The two top corners. */
    start: Snippet;
    end: Snippet;
    hand: Snippet;
    action: Snippet;
  }

  const { viewer, covered = false, seat, centre, start, end, hand, action }: Props = $props();
  const setting = $derived.by(getSetting());
  let frame = $state<HTMLElement>();
  let wasCovered = false;

  // What lay over the table may have gone with the focus. The board has its turn to place it first.
  $effect(() => {
    if (wasCovered && !covered) requestAnimationFrame(catchFocus);
    wasCovered = covered;
  });

  function catchFocus(): void {
    if (document.activeElement === document.body) frame?.focus({ preventScroll: true });
  }
</script>

<div class="frame" tabindex="-1" inert={covered} bind:this={frame}>
  <div
    class={[
      'table',
      {
        watching: viewer === null,
        beside: setting === 'hand' && viewer !== null,
        screen: setting === 'screen',
      },
    ]}
  >
    <div class="start">{@render start()}</div>
    <div class="end">{@render end()}</div>
    {#each range(SIDES.length) as number (number)}
      {const side = $derived(sideOf(number, viewer))}
      <div class={side}>{@render seat(number, side)}</div>
    {/each}
    <div class="centre">{@render centre()}</div>
    <div class="hand">{@render hand()}</div>
    <div class="action">{@render action()}</div>
  </div>
</div>

<style>
  .frame {
    container: table / size;
    contain: layout size;
    height: 100%;
  }

  .table {
    --focus: var(--on-felt);
    --badge-size: 1em;
    /* Seven cards to a row must each leave a finger's width showing. */
    --card-width: min(4.5em, 100cqw - 1em - 6 * var(--target));

    display: grid;
    grid-template:
      'start top end' 4.9em
      'left centre right' minmax(0, 1fr)
      'bottom bottom bottom' 3.2em
      'hand hand hand' auto
      'action action action' auto
      / 5.2em minmax(0, 1fr) 5.2em;
    gap: 0.2em 0;
    max-width: 50em;
    height: 100%;
    margin-inline: auto;
    padding: 0.2em 0.5em 0.6em;
    color: var(--on-felt);
    font-size: clamp(12px, min(3.89cqw, 2.5cqh), 21px);
    /* Play goes to the left in every language. */
    direction: ltr;
  }

  /* As in `PlayingCard`, for the small cards that lie before the players. */
  .table :global(text) {
    text-rendering: geometricPrecision;
  }

  .table > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
  }

  .start {
    grid-area: start;
    align-self: start;
  }

  .end {
    grid-area: end;
    align-self: start;
  }

  .top {
    grid-area: top;
    align-self: start;
  }

  .left {
    grid-area: left;
  }

  .right {
    grid-area: right;
  }

  .bottom {
    grid-area: bottom;
  }

  .centre {
    container: centre / size;
    grid-area: centre;
    grid-template-rows: minmax(0, 1fr);
  }

  .hand {
    grid-area: hand;
  }

  .action {
    grid-area: action;
    padding-top: 0.3em;
  }

  /* On a shared device the curtain hangs here. */
  .watching .hand {
    min-height: calc(140px * var(--overhang));
  }

  .beside {
    --card-width: min(26cqw, 15.5cqh, 8em);
    --enlargement: 1;

    grid-template-rows: 3.4em minmax(0, 1fr) 2.8em auto auto;
  }

  /* The table screen shows the others' cards. They stay for a screen reader, whose user may not see that. */
  .beside > :is(.top, .left, .right) :global(:is(.backs, .before)) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .screen {
    --overhang: 0;
  }

  @container table (min-aspect-ratio: 1) {
    .table {
      --card-width: min(5em, max(3.8em, 100cqw - 1em - 12 * var(--target)));

      grid-template-columns: 9em minmax(0, 1fr) 9em;
      font-size: clamp(13px, 2.5cqh, 21px);
    }

    .beside {
      --card-width: min(18cqw, 19cqh, 8em);
    }

    /* With no hand to show, there is room to be read from across a table. */
    .screen {
      font-size: clamp(13px, min(3.2cqh, 2.4cqw), 40px);
    }
  }

  /* A phone on its side. */
  @container table (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .table {
      --card-width: clamp(44px, 17cqh, 64px);
      /* There is no height for a second row, so the smallest phones give up a pixel or two of each card. */
      --squeeze: 1.1;

      grid-template:
        'start top end' var(--target)
        'left centre right' minmax(0, 1fr)
        'bottom centre action' 4.2em
        'hand hand hand' auto
        / 12em minmax(0, 1fr) 12em;
      gap: 0 0.4em;
      max-width: 62em;
      padding-block: 0 0.4em;
    }

    .beside {
      --card-width: clamp(44px, 100cqw - 1em - 11 * var(--target), 24cqh);
    }

    /* A name under its avatar would run into the row below. */
    .beside > :is(.left, .right) :global(:is(.who, .stacked)) {
      flex-direction: row;
      width: auto;
    }

    .table > .start {
      justify-items: start;
    }

    .table > .end {
      justify-items: end;
    }

    .watching .hand {
      min-height: calc(80px * var(--overhang));
    }
  }
</style>
