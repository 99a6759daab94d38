<!-- @component One piece, drawn in squares. Its owner shows as light or dark, and its letter also as a colour. -->
<script lang="ts">
  import type { Piece } from './shapes';

  interface Props {
    piece: Piece;
    mark: string;
    /** `ghost` is not played yet, `trace` is where a piece was, and `faded` is not what the board is showing. */
    look?: 'ghost' | 'trace' | 'faded';
    ringed?: boolean;
  }

  const { piece, mark, look, ringed = false }: Props = $props();

  /** In hundredths of a square from the middle of the elbow, and a little small so that neighbours show a seam. */
  const OUTLINE =
    'M-44-30q0-14 14-14H130q14 0 14 14V30q0 14-14 14H52q-8 0-8 8V130q0 14-14 14H-30q-14 0-14-14Z';
</script>

<g
  class={['piece', `seat-${piece.seat}`, `letter-${piece.letter}`, look, { ringed }]}
  transform="translate({piece.x + 0.5} {piece.y + 0.5}) scale(0.01)"
>
  <g transform="rotate({piece.turns * 90})">
    <path d={OUTLINE} />
    {#if look !== 'trace'}<path class="stripe" d="M0 100V0H100" />{/if}
  </g>
  {#if look !== 'trace'}
    <circle r="35" />
    <text y="18">{mark}</text>
  {/if}
</g>

<style>
  .seat-0 {
    --body: var(--card);
    --rim: var(--card-edge);
  }

  .seat-1 {
    --body: color-mix(in srgb, var(--card-back) 60%, var(--suit-hearts));
    --rim: color-mix(in srgb, var(--suit-hearts) 60%, var(--card));
  }

  .letter-0 {
    --letter: var(--seat-7);
  }

  .letter-1 {
    --letter: var(--seat-1);
  }

  .letter-2 {
    --letter: var(--seat-4);
  }

  .piece {
    transition: opacity var(--glide);
  }

  path {
    fill: var(--body);
    stroke: var(--rim);
    stroke-width: 3;
  }

  /* In pixels, so that it stands out on a crowded board too. */
  .ringed path:not(.stripe) {
    stroke: var(--seat-6);
    stroke-width: 7px;
    stroke-linejoin: round;
    paint-order: stroke;
    vector-effect: non-scaling-stroke;
  }

  .piece .stripe {
    fill: none;
    stroke: var(--letter);
    stroke-width: 16;
    stroke-linecap: round;
  }

  circle {
    fill: var(--letter);
  }

  text {
    fill: var(--on-seat);
    font-size: 54px;
    font-weight: 700;
    text-anchor: middle;
  }

  :is(.ghost, .trace) path:not(.stripe) {
    fill-opacity: 0.5;
    stroke: var(--on-felt);
    stroke-width: 7;
    stroke-dasharray: 18 11;
  }

  .trace path:not(.stripe) {
    fill-opacity: 0.1;
    stroke-opacity: 0.6;
    stroke-width: 4;
  }

  .faded {
    opacity: 0.38;
  }
</style>
