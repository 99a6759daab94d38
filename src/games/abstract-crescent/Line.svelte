<!-- @component A railway line bent into a crescent, with a stop for each of the lowest few numbers. -->
<script lang="ts">
  import type { Seat, Viewer } from '../../engine/game';
  import type { Pick } from './shapes';

  interface Props {
    /** Lowest first. */
    picks: Pick[];
    viewer: Viewer;
    /** These were really picked, so the first has won and the stretch after it is what that cost. */
    revealed: boolean;
    fresh: boolean;
    nameOf: (seat: Seat) => string;
  }

  const MOST_STOPS = 5;

  const { picks, viewer, revealed, fresh, nameOf }: Props = $props();
  /** A viewer who is further down the line takes the last stop, after a broken stretch. */
  const distant = $derived(picks.slice(MOST_STOPS).find(({ seat }) => seat === viewer));
  const stops = $derived(distant ? [...picks.slice(0, MOST_STOPS - 1), distant] : picks.slice(0, MOST_STOPS));

  // In hundredths of the box. The line is a parabola that hangs like a moon on its back.
  const across = (place: number): number => 4 + (92 * (place + 0.5)) / stops.length;
  const down = (x: number): number => 62 - (x - 50) ** 2 / 42;

  function stretch(from: number, to: number): string {
    const slope = -(from - 50) / 21;
    return `M${from} ${down(from)}Q${(from + to) / 2} ${down(from) + (slope * (to - from)) / 2} ${to} ${down(to)}`;
  }
</script>

<div class={['line', { revealed, fresh }]}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="moon" d="{stretch(1, 99)}Q50 78 1 {down(1)}" />
    <path class="rail" d={stretch(1, distant ? across(MOST_STOPS - 2) : 99)} />
    {#if distant}<path class="rail broken" d={stretch(across(MOST_STOPS - 2), 99)} />{/if}
    {#if revealed && stops.length > 1}<path class="rail gap" d={stretch(across(0), across(1))} />{/if}
  </svg>
  <ol>
    {#each stops as { seat, number }, place (seat)}
      <li
        style:left="{across(place)}%"
        style:top="{down(across(place))}%"
        style:--place={place}
        style:width="{90 / stops.length}%"
      >
        <b style:--digits={String(number).length} title={String(number)}>
          <span class="clip">{number}</span>
        </b>
        <bdi class="clip">{nameOf(seat)}</bdi>
      </li>
    {/each}
  </ol>
</div>

<style>
  .line {
    --stop: clamp(2em, min(13cqw, 21cqh), 4.4em);

    position: relative;
    height: 100%;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .moon {
    fill: var(--brass-light);
    opacity: 0.16;
  }

  .rail {
    fill: none;
    stroke: var(--brass);
    stroke-linecap: round;
    stroke-width: 0.45em;
    vector-effect: non-scaling-stroke;
  }

  .broken {
    stroke-dasharray: 0 0.7em;
  }

  .gap {
    stroke: var(--suit-hearts);
    stroke-width: 0.55em;
  }

  li {
    position: absolute;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    translate: -50% calc(var(--stop) / -2);
  }

  b {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: var(--stop);
    max-width: 100%;
    height: var(--stop);
    padding-inline: 2px;
    border: 3px solid var(--suit-spades);
    border-radius: var(--stop);
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
  }

  span {
    font: 650 calc(var(--stop) * clamp(0.26, 1.3 / var(--digits), 0.5)) / 1.2 var(--font-display);
  }

  .revealed li:first-child b {
    background: var(--brass);
    box-shadow:
      0 0 0 2px var(--brass-light),
      0 0 1em var(--brass);
  }

  bdi {
    max-width: 100%;
    margin-top: 0.2em;
    font-size: 0.86em;
    font-weight: 600;
  }

  @media (prefers-reduced-motion: no-preference) {
    /* From the far end, so that the winner comes last. */
    .fresh li {
      animation: arrive calc(var(--beat) * 2.5) calc(var(--beat) * (4 - var(--place)) * 1.2) backwards;
    }

    .fresh .gap {
      animation: arrive calc(var(--beat) * 2.5) calc(var(--beat) * 7) backwards;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
