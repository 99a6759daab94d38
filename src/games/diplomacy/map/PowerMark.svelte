<!-- @component A power's initial on its colour, as its units bear it. It goes beside a name, and is silent itself. -->
<script lang="ts">
  import type { Power } from '../provinces';
  import { POWER_COLOURS } from './colours';

  interface Props {
    power: Power;
    /** Its width, in pixels or as a CSS length. */
    size?: number | string;
  }

  const { power, size = '1.5em' }: Props = $props();
  const width = $derived(typeof size === 'number' ? `${size}px` : size);
</script>

<svg viewBox="-10 -10 20 20" style:width style:height={width} aria-hidden="true">
  <circle r="9.4" fill={POWER_COLOURS[power]} />
  <text y="4.3">{power.charAt(0)}</text>
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    vertical-align: middle;
  }

  circle {
    stroke: var(--on-seat);
  }

  text {
    fill: var(--on-seat);
    font: 800 12px var(--font-body);
    text-anchor: middle;
  }
</style>
