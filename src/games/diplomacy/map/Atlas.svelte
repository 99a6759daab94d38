<!-- @component The map. It knows no rules, and fills its box. -->
<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { gridText } from '../../../widgets/text';
  import type { Position } from '../position';
  import { PROVINCES, provinceOf, type Place, type Province } from '../provinces';
  import type { Arrow } from './arrows';
  import { AtlasCamera } from './camera.svelte';
  import { anchorOf, HEIGHT, pathOf, WIDTH } from './geography';
  import { sizesAt } from './layout';
  import './palette.css';
  import { snapped, stepFrom } from './picking';
  import Pieces from './Pieces.svelte';
  import type { Point } from './plane';
  import Terrain from './Terrain.svelte';

  interface Props {
    position: Position;
    arrows: readonly Arrow[];
    selected: Province | undefined;
    /** The legal choices. */
    targets: readonly Place[];
    /** Where units still have no orders, or could still be built. */
    wanting: readonly Province[];
    /** The camera frames these whenever the list changes. */
    focus: readonly Province[];
    tempo: number;
    labelOf: (province: Province) => string;
    label: string;
    keysHint: string;
    /** It names a coast only if that is one of the targets. */
    onpick: (place: Place) => void;
  }

  const {
    position,
    arrows,
    selected,
    targets,
    wanting,
    focus,
    tempo,
    labelOf,
    label,
    keysHint,
    onpick,
  }: Props = $props();

  const FINGER_RADIUS = 22;
  const WAYS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };
  const ZOOMS: Record<string, number> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5, '0': 0 };

  const hint = $props.id();
  const pace = $derived(prefersReducedMotion.current ? 0 : Math.min(1, tempo));
  const camera = new AtlasCamera(() => 380 * pace);
  const sizes = $derived(sizesAt(camera.drawnZoom));
  const choices = $derived(targets.map(provinceOf));
  const occupied = $derived([...position.units, ...position.dislodged].map(({ at }) => provinceOf(at)));

  const elements: Partial<Record<Province, SVGElement>> = $state({});
  let visited = $state<Province>();
  const cursor = $derived(visited ?? selected ?? wanting[0] ?? focus[0] ?? 'MUN');

  const standing = (province: Province): Point =>
    anchorOf(position.units.find(({ at }) => provinceOf(at) === province)?.at ?? province);

  // The list is compared by what it holds, so that a fresh copy doesn't undo the player's panning.
  const framed = $derived(focus.join());
  const measured = $derived(camera.measured);
  let opened = false;
  $effect(() => {
    if (!measured || !framed) return;
    untrack(() => {
      const anchors = focus.map(standing);
      if (opened) camera.frame(anchors);
      else camera.open(anchors);
      opened = true;
    });
  });

  // A unit's choices are brought into view, and after them the units that are still waiting.
  const offered = $derived(selected && targets.length > 0 ? [selected, ...targets].join() : '');
  let choosing = false;
  $effect(() => {
    const wasChoosing = choosing;
    choosing = offered !== '';
    untrack(() => {
      if (choosing && selected) camera.reveal(anchorOf(selected), targets.map(anchorOf));
      else if (wasChoosing && visited && wanting.length > 0)
        camera.reveal(anchorOf(visited), wanting.map(standing), false);
    });
  });

  function onclick({ target, clientX, clientY, detail }: MouseEvent): void {
    const { province, anchor, piece } =
      (target as Element).closest<SVGElement>('[data-province], [data-anchor], [data-piece]')?.dataset ?? {};
    const likely = choices.length > 0 ? choices : occupied;
    // A screen reader's click has no place on the screen to snap from.
    const exact = anchor ?? piece ?? (detail === 0 ? province : undefined);
    const picked =
      exact ?? snapped(camera.pointAt(clientX, clientY), province, likely, FINGER_RADIUS / camera.view.k);
    if (!picked) return;
    visited = provinceOf(picked);
    onpick(picked);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [way, factor] = [WAYS[event.key], ZOOMS[event.key]];
    if (way && event.shiftKey) camera.pan(way);
    else if (way) {
      const among = choices.length > 0 ? [...choices, ...(selected ? [selected] : [])] : PROVINCES;
      elements[stepFrom(cursor, way, among) ?? cursor]?.focus({ preventScroll: true });
    } else if (factor !== undefined) camera.zoomBy(factor, anchorOf(cursor));
    else if (event.key === 'Enter' || event.key === ' ') onpick(cursor);
    else return;
    event.preventDefault();
  }

  function follow(province: Province): void {
    visited = province;
    if (elements[province]?.matches(':focus-visible')) camera.frame([anchorOf(province)], false);
  }
</script>

<div class="diplomacy-atlas" style:--march="{600 * pace}ms">
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <div
    class="window"
    role="application"
    aria-label={label}
    aria-describedby={hint}
    {onclick}
    {onkeydown}
    {@attach camera.listen}
  >
    <div
      class="sheet"
      style:visibility={measured ? undefined : 'hidden'}
      style:transform="translate({camera.view.x}px, {camera.view.y}px) scale({camera.view.k /
        camera.drawnZoom})"
    >
      <svg
        viewBox="0 0 {WIDTH} {HEIGHT}"
        width={WIDTH * camera.drawnZoom}
        height={HEIGHT * camera.drawnZoom}
        style:--pixel="{sizes.pixel}px"
        role="presentation"
      >
        <g aria-hidden="true" class="inert"><Terrain owners={position.owners} /></g>
        {#each PROVINCES as province (province)}
          <path
            bind:this={elements[province]}
            class={[
              'province',
              choices.includes(province) ? 'target' : { dimmed: choices.length > 0 && province !== selected },
            ]}
            d={pathOf(province)}
            data-province={province}
            role="button"
            tabindex={province === cursor ? 0 : -1}
            aria-label={labelOf(province)}
            aria-pressed={province === selected}
            onfocus={() => follow(province)}
          />
        {/each}
        <g aria-hidden="true" class="inert">
          {#each new Set([...choices, ...(selected ? [selected] : [])]) as province (province)}
            <path class="outline" d={pathOf(province)} />
          {/each}
          <path class="cursor" d={pathOf(cursor)} />
          {#each new Set(targets) as place (place)}
            {const { x, y } = $derived(anchorOf(place))}
            <circle class="aim" cx={x} cy={y} r={sizes.piece * 1.3} />
          {/each}
          <Pieces {position} {arrows} {selected} {wanting} {sizes} />
          {#each PROVINCES as province (province)}
            {const { x, y } = $derived(anchorOf(province))}
            <circle class="anchor" cx={x} cy={y} r="14" data-anchor={province} />
          {/each}
          {#each targets.filter((place) => place !== provinceOf(place)) as coast (coast)}
            {const { x, y } = $derived(anchorOf(coast))}
            <circle class="anchor" cx={x} cy={y} r={sizes.piece} data-anchor={coast} />
          {/each}
        </g>
      </svg>
    </div>
  </div>
  <p id={hint} hidden>{keysHint} {gridText.zoomKeys}</p>
  <button
    type="button"
    aria-label={camera.showsAll ? gridText.zoomIn : gridText.zoomOut}
    onclick={() => camera.toggleZoom(camera.showsAll ? anchorOf(cursor) : undefined)}
  >
    {#if camera.showsAll}<ZoomIn size="20" />{:else}<ZoomOut size="20" />{/if}
  </button>
</div>

<style>
  .diplomacy-atlas {
    position: relative;
    width: 100%;
    height: 100%;
  }

  .window {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: inherit;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  /* A layer of its own, so that panning and pinching paint nothing. */
  .sheet {
    position: absolute;
    transform-origin: 0 0;
    will-change: transform;
  }

  svg {
    --hairline: calc(0.55 * var(--pixel) + 0.9px);

    fill-rule: evenodd;
    stroke-linejoin: round;
  }

  .inert {
    pointer-events: none;
  }

  .province,
  .anchor {
    outline: none;
    fill: transparent;
    pointer-events: fill;
  }

  .dimmed {
    fill: light-dark(rgb(10 25 22 / 20%), rgb(0 0 0 / 32%));
  }

  .target,
  .province[aria-pressed='true'] {
    fill: light-dark(rgb(255 255 245 / 26%), rgb(225 245 255 / 14%));
    cursor: pointer;
  }

  .outline,
  .cursor {
    fill: none;
    stroke: light-dark(#7d560a, var(--brass-light));
    stroke-width: calc(1.8 * var(--pixel));
  }

  .cursor {
    display: none;
    stroke: var(--leader);
    stroke-width: calc(3.5 * var(--pixel));
  }

  svg:has(:focus-visible) .cursor {
    display: inline;
  }

  .aim {
    fill: light-dark(rgb(255 250 238 / 60%), rgb(0 0 0 / 25%));
    stroke: light-dark(var(--brass-deep), var(--brass));
    stroke-width: calc(1.5 * var(--pixel));
  }

  button {
    position: absolute;
    top: 4px;
    left: 4px;
    display: grid;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border: 3px solid transparent;
    border-radius: 50%;
    background: color-mix(in srgb, var(--felt-deep) 85%, transparent) padding-box;
    color: var(--on-felt);
  }

  @media (hover: hover) {
    .province:hover {
      fill: rgb(255 255 255 / 20%);
    }
  }
</style>
