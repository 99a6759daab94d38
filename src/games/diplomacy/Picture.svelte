<!-- @component Two French armies dislodging one German. -->
<script lang="ts">
  import Token from './map/Token.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<svg viewBox="0 0 200 116">
  <path class="land" d="M10 20Q12 4 34 4L92 6 86 34 96 62 52 70 14 58Q4 40 10 20Z" />
  <path class="land" d="M52 70 96 62 128 74 166 70 170 96Q160 114 130 110T62 112Q44 100 52 70Z" />
  <path class="land" d="M92 6 160 4Q192 8 192 34T166 70L128 74 96 62 86 34Z" />
  <text x="48" y="18">{labels.paris}</text>
  <text x="140" y="18">{labels.burgundy}</text>
  <text x="132" y="99">{labels.marseilles}</text>
  <path class="support" d="M80 80 90 46" />
  <path class="move" d="M62 42H122m-8-7 8 7-8 7" />
  <g transform="translate(46 42) scale(1.25)"><Token power="FRANCE" kind="A" /></g>
  <g transform="translate(78 93) scale(1.25)"><Token power="FRANCE" kind="A" /></g>
  <g transform="translate(142 42) scale(1.25)"><Token power="GERMANY" kind="A" /></g>
  <circle cx="92" cy="42" r="8" /><text class="strength" x="92" y="46">2</text>
  <circle cx="168" cy="42" r="8" /><text class="strength" x="168" y="46">1</text>
</svg>

<style>
  svg {
    width: 19em;
  }

  .land {
    fill: var(--card);
    stroke: var(--brass-deep);
    stroke-linejoin: round;
  }

  .move,
  .support {
    fill: none;
    stroke: var(--suit-blue);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .support {
    stroke-dasharray: 1 5.5;
  }

  circle {
    fill: var(--brass);
    stroke: var(--brass-deep);
  }

  text {
    fill: var(--court-line);
    font: 600 10px var(--font-display);
    text-anchor: middle;
  }

  .strength {
    fill: var(--on-brass);
    font: 700 11px var(--font-body);
  }
</style>
