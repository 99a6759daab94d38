<!-- @component Numbers laid out in order, with each shared middle struck out in turn and the mediocre one raised. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import type { BySeat } from './shapes';
  import { sift } from './sifting';
  import type { Text } from './text/en';
  import Tiles from './Tiles.svelte';

  interface Props {
    numbers: BySeat;
    drawn?: Seat[];
    /** Plays the sifting through, rather than showing how it ended. */
    fresh?: boolean;
    nameOf: (seat: Seat) => string;
    words: Text['board'];
  }

  /** In beats: when the first middle is struck, and how long all the striking may take. */
  const FIRST_STRIKE = 7;
  const ALL_STRIKES = 14;
  const LONGEST_STRIKE = 6;

  const { numbers, drawn = [], fresh = false, nameOf, words }: Props = $props();
  const sifting = $derived(sift(numbers));
  const line = $derived(
    numbers
      .flatMap((number, seat) =>
        number === null ? [] : { seat, number, turn: sifting.struck.indexOf(number) },
      )
      .sort((first, second) => first.number - second.number),
  );
  const beatOf = (turn: number): number =>
    FIRST_STRIKE + turn * Math.min(LONGEST_STRIKE, ALL_STRIKES / sifting.struck.length);
</script>

<div class={['line-up', { fresh }]} style:--decided={beatOf(sifting.struck.length)}>
  <Tiles items={line} {nameOf}>
    {#snippet children({ seat, number, turn }: (typeof line)[number])}
      <span
        class={['tile', { struck: turn >= 0, mediocre: seat === sifting.seat }]}
        style:--struck={beatOf(turn)}
      >
        {number}{drawn.includes(seat) ? words.drawnMark : ''}
        {#if turn >= 0}<span class="visually-hidden">{words.struck}</span>{/if}
        {#if seat === sifting.seat}<span class="visually-hidden">{words.mediocre}</span>{/if}
      </span>
    {/snippet}
  </Tiles>
  <p>
    {words.reason(sifting, line.filter(({ turn }) => turn < 0).length)}
    {#if drawn.length > 0}{words.drawnNote}{/if}
  </p>
</div>

<style>
  .line-up {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }

  .tile {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: inherit;
    background: var(--card);
    box-shadow:
      inset 0 -0.1em 0 var(--card-edge),
      var(--card-shadow);
    color: var(--suit-spades);
  }

  .struck {
    opacity: 0.6;
  }

  .struck::after {
    position: absolute;
    inset: calc(50% - 0.04em) 8%;
    border-radius: 1em;
    background: var(--suit-hearts);
    content: '';
    rotate: -28deg;
  }

  .mediocre {
    background: var(--brass);
    box-shadow:
      0 0 0 2px var(--brass-light),
      0 0 0.5em var(--brass);
    color: var(--on-brass);
    translate: 0 -2px;
  }

  p {
    font-size: 0.9em;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  @media (prefers-reduced-motion: no-preference) {
    .fresh .tile {
      animation: turn calc(var(--beat) * 3) ease-out;
    }

    .fresh .struck {
      animation:
        turn calc(var(--beat) * 3) ease-out,
        fade calc(var(--beat) * 3) calc(var(--beat) * var(--struck)) backwards;
    }

    .fresh .struck::after {
      animation: turn calc(var(--beat) * 2) calc(var(--beat) * var(--struck)) backwards;
    }

    .fresh .mediocre {
      animation:
        turn calc(var(--beat) * 3) ease-out,
        raise calc(var(--beat) * 3) calc(var(--beat) * var(--decided)) backwards;
    }

    .fresh p {
      animation: appear calc(var(--beat) * 3) calc(var(--beat) * var(--decided)) backwards;
    }
  }

  @keyframes turn {
    from {
      transform: scaleX(0);
    }
  }

  @keyframes fade {
    from {
      opacity: 1;
    }
  }

  @keyframes raise {
    from {
      background: var(--card);
      box-shadow: var(--card-shadow);
      translate: 0;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
