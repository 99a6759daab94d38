<!-- @component A seat's letter on its colour, to put beside a name as the key to a grid. It scales with its font. -->
<script lang="ts">
  import type { Seat } from '../engine/game';
  import { seatColour, seatLetter } from './seat-marks';

  const { seat }: { seat: Seat } = $props();
</script>

<span style:background={seatColour(seat)}>{seatLetter(seat)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    color: var(--on-seat);
    font-weight: 700;
    line-height: 1;
  }
</style>
