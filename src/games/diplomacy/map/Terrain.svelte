<!-- @component Land and sea, with each centre in its owner's tint. -->
<script lang="ts" module>
  import { PROVINCES, terrainOf, type Power, type Province } from '../provinces';
  import { HEIGHT, linesBetween, pathOf, SCENERY, WATERWAYS, WIDTH } from './geography';

  const SEAS = PROVINCES.filter((province) => terrainOf(province) === 'sea');
  const LANDS = PROVINCES.filter((province) => !SEAS.includes(province));
  const isWet = (region: string): boolean => region === SCENERY.lakes || SEAS.includes(region);

  const COASTS = linesBetween((one, other) => isWet(one) !== isWet(other));
  const SEA_BORDERS = linesBetween((one, other) => isWet(one) && isWet(other));
  const LAND_BORDERS = linesBetween((one, other) => !isWet(one) && !isWet(other));
  const IMPASSABLE = pathOf(SCENERY.isles) + pathOf(SCENERY.switzerland);
</script>

<script lang="ts">
  import type { Position } from '../position';
  import { POWER_COLOURS } from './colours';
  import { HINTERLANDS } from './hinterlands';

  const { owners }: { owners: Position['owners'] } = $props();
  const hatching = $props.id();

  const wash = (power: Power, percent: number): string =>
    `color-mix(in oklab, ${POWER_COLOURS[power]} ${percent}%, var(--under-wash))`;

  function tintOf(province: Province): string | undefined {
    const centre = HINTERLANDS[province];
    const owner = owners[centre ?? province];
    const [light, dark] = centre ? [36, 36] : [66, 52];
    return owner && `light-dark(${wash(owner, light)}, ${wash(owner, dark)})`;
  }
</script>

<pattern id={hatching} width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect class="waste" width="9" height="9" />
  <path class="hatch" d="M4 0V9" />
</pattern>
<rect class="sea" width={WIDTH} height={HEIGHT} />
<path class="shallows" d={COASTS} stroke-width="34" />
<path class="shallows" d={COASTS} stroke-width="14" />
<path class="sea-border" d={SEA_BORDERS} />
{#each LANDS as province (province)}
  <path class="land" d={pathOf(province)} style:fill={tintOf(province)} />
{/each}
<path d={IMPASSABLE} fill="url(#{hatching})" />
<path class="border" d={LAND_BORDERS} />
<path class="banks" d={WATERWAYS} />
<path class="coast" d={COASTS} />
<path class="waterway" d={WATERWAYS} />
<g class="rose" transform="translate(150 470) rotate(22)">
  <circle r="52" />
  <circle r="46" />
  {#each [45, 135, 225, 315, 90, 180, 270, 0] as angle (angle)}
    <g transform="rotate({angle}) scale({angle % 90 ? 0.6 : angle ? 1 : 1.25})">
      <path d="M0 0V-70L10-10Z" fill="currentcolor" />
      <path d="M0 0V-70L-10-10Z" class="sea" />
    </g>
  {/each}
</g>
<rect class="neatline" width={WIDTH} height={HEIGHT} />

<style>
  .sea {
    fill: var(--sea);
  }

  .land {
    fill: var(--land);
  }

  .waste {
    fill: var(--waste);
  }

  .shallows,
  .sea-border,
  .border,
  .coast,
  .banks,
  .waterway,
  .neatline {
    fill: none;
  }

  .hatch {
    opacity: 0.3;
    stroke: var(--border);
    stroke-width: 2;
  }

  .shallows {
    stroke: var(--shallows);
    stroke-linecap: round;
  }

  .sea-border {
    stroke: var(--sea-ink);
    stroke-dasharray: calc(5 * var(--pixel)) calc(3 * var(--pixel));
    stroke-opacity: 0.65;
    stroke-width: var(--hairline);
  }

  .border {
    stroke: var(--border);
    stroke-width: var(--hairline);
  }

  .coast {
    stroke: var(--coast);
    stroke-width: calc(1.15 * var(--hairline));
  }

  .banks {
    stroke: var(--coast);
    stroke-width: calc(4px + 2 * var(--hairline));
  }

  .waterway {
    stroke: color-mix(in srgb, var(--sea) 75%, white);
    stroke-linecap: round;
    stroke-width: 4;
  }

  .rose {
    color: color-mix(in srgb, var(--sea-ink) 50%, var(--sea));
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.5;
  }

  .neatline {
    stroke: var(--brass-deep);
    stroke-width: calc(4 * var(--pixel));
  }
</style>
