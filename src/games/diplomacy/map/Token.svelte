<!-- @component A unit, drawn about the origin with a radius of 10. An army is a shield and a fleet is a ship. -->
<script lang="ts">
  import type { Power, UnitKind } from '../provinces';
  import { POWER_COLOURS } from './colours';

  const { power, kind }: { power: Power; kind: UnitKind } = $props();

  const SHAPES = {
    A: 'M0-10Q4-7.8 8.4-8V0Q8.4 7 0 10.6Q-8.4 7-8.4 0V-8Q-4-7.8 0-10Z',
    F: 'M-12 2.2Q-6 4 0 4T12.6 1.6Q10.6 7.6 7 10H-7.4Q-10.6 7-12 2.2ZM-7.4 3.2Q-4.6-3-7.4-9.6H5.4Q10.4-3 6.6 3.3Q0 4.7-7.4 3.2ZM-1.4-9.6V-13.4L3.6-12-1.4-10.8Z',
  };
</script>

<path class="shadow" d={SHAPES[kind]} transform="translate(.5 1.3)" />
<path class="body" d={SHAPES[kind]} fill={POWER_COLOURS[power]} />
<text x={kind === 'A' ? 0 : 0.9} y={kind === 'A' ? 4.2 : 1.4}>{power.charAt(0)}</text>

<style>
  path {
    stroke-linejoin: round;
  }

  .shadow {
    opacity: 0.3;
    stroke: black;
    stroke-width: 2;
  }

  .body {
    stroke: var(--on-seat);
    stroke-width: 1.3;
  }

  text {
    fill: var(--on-seat);
    font: 800 11.5px var(--font-body);
    text-anchor: middle;
  }
</style>
