<!-- @component A round piece on a `Grid`, in its seat's colour and with its seat's letter. -->
<script lang="ts">
  import type { Seat } from '../engine/game';
  import type { Square } from '../equipment/grid';
  import { seatColour, seatLetter } from './seat-marks';

  interface Props {
    square: Square;
    /** `null` for a piece that is nobody's. */
    seat: Seat | null;
    /** Shown instead of the seat's letter. */
    mark?: string;
    /** Drawn as an outline: a piece that is not there yet, or any longer. */
    ghost?: boolean;
    /** Its share of the usual size. A change is animated. */
    size?: number;
  }

  const { square, seat, mark, ghost = false, size = 1 }: Props = $props();
  const letter = $derived(mark ?? (seat === null ? '' : seatLetter(seat)));
</script>

<!-- In hundredths of a square, since browsers will not set type under a pixel high. -->
<g transform="translate({square.x + 0.5} {square.y + 0.5}) scale(0.01)" style:--colour={seatColour(seat)}>
  <g class={['stone', { ghost }]} style:scale={size}>
    <circle r="42" />
    {#if letter}<text y="19">{letter}</text>{/if}
  </g>
</g>

<style>
  .stone {
    transition: scale var(--glide);
  }

  circle {
    fill: var(--colour);
    stroke: color-mix(in srgb, var(--colour) 60%, black);
    stroke-width: 5;
    transition: fill var(--glide);
  }

  text {
    fill: var(--on-seat);
    font-size: 54px;
    font-weight: 700;
    text-anchor: middle;
  }

  .ghost circle {
    fill-opacity: 0.16;
    stroke: var(--colour);
    stroke-width: 6;
    stroke-dasharray: 14 8;
  }

  .ghost text {
    fill: var(--colour);
  }
</style>
