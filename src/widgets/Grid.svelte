<!--
@component A board of squares that fills its box, which must have a height. Its children are SVG, drawn in squares:
the square x,y runs from (x, y) to (x + 1, y + 1). Tests find that square as `[data-square="x,y"]`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../engine/lists';
  import { type Area, keyOf, nearestIn, parseSquares, type Square } from '../equipment/grid';
  import { GridCamera } from './grid-camera.svelte';
  import GridLabels from './GridLabels.svelte';
  import { gridText } from './text';

  interface Props {
    area: Area;
    /** The grid's accessible name. */
    label: string;
    /** A square's accessible name: where it is, and what is on it. */
    describe: (square: Square) => string;
    rowLabel?: (y: number) => string;
    columnLabel?: (x: number) => string;
    /** Squares to outline as picked. */
    selected?: readonly Square[];
    /** Lets touch, wheel and keys pan and zoom. A `ZoomButton` does it for one finger. */
    zoomable?: boolean;
    onpick?: (square: Square) => void;
    children: Snippet;
  }

  const props: Props = $props();
  const { area, label, describe, rowLabel, columnLabel, selected = [], zoomable, onpick } = $derived(props);
  const id = $props.id();

  const ARROWS: Partial<Record<string, Square>> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };
  /** Pixels across a square. */
  const TOO_SMALL = 20;
  const ROOMY = 36;
  const ZOOM_STEP = 1.6;
  const ZOOMS: Partial<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, 0: 0 };

  let width = $state(0);
  let height = $state(0);
  /** The size of the labels' type, in pixels. */
  let type = $state(0);
  let visited = $state<Square>();

  const window = $derived({
    left: rowLabel ? Math.round(type * 1.8) : 1,
    top: columnLabel ? Math.round(type * 1.45) : 1,
    right: Math.max(2 * type + 2, width - 1),
    bottom: Math.max(2 * type + 2, height - 1),
  });
  const camera = new GridCamera(() => ({ area, window }));
  const view = $derived(camera.view);
  const columns = $derived(range(area.width).map((index) => area.left + index));
  const rows = $derived(range(area.height).map((index) => area.top + index));
  const lines = $derived(
    [
      ...columns.slice(1).map((x) => `M${x} ${area.top}v${area.height}`),
      ...rows.slice(1).map((y) => `M${area.left} ${y}h${area.width}`),
    ].join(''),
  );
  const picked = $derived(new Set(selected.map(keyOf)));
  const middle = $derived({ x: area.left + (area.width >> 1), y: area.top + (area.height >> 1) });
  const cursor = $derived(nearestIn(area, visited ?? middle));

  let enlarged = false;

  /** Zooms in on the square last picked if it is under `least` pixels across, so that a slip can be put right. */
  export function enlarge(least = TOO_SMALL): void {
    if (view.k >= least) return;
    enlarged = true;
    camera.zoomBy(Math.max(ROOMY, least * ZOOM_STEP) / view.k, cursor);
  }

  /** Undoes `enlarge`, and leaves alone a zoom that the player chose. */
  export function withdraw(): void {
    if (enlarged) camera.zoomBy(0, cursor);
    enlarged = false;
  }

  export function isZoomedIn(): boolean {
    return camera.zoomedIn;
  }

  /** Goes back to the whole area, or else closes in on the square last picked. */
  export function toggleZoom(): void {
    enlarged = false;
    camera.zoomBy(camera.zoomedIn ? 0 : Math.max(ZOOM_STEP, ROOMY / view.k), cursor);
  }

  function onclick({ target }: MouseEvent): void {
    const [square] = (target instanceof SVGElement && parseSquares(target.dataset.square ?? '')) || [];
    if (!square) return;
    visited = square;
    onpick?.(square);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const factor = zoomable ? ZOOMS[event.key] : undefined;
    if (step && event.shiftKey) camera.panBy(step.x * 2, step.y * 2);
    else if (step) {
      visited = nearestIn(area, { x: cursor.x + step.x, y: cursor.y + step.y });
      camera.reveal(visited);
    } else if (factor !== undefined) camera.zoomBy(factor, cursor);
    else if (event.key === 'Enter' || event.key === ' ') onpick?.(cursor);
    else return;
    event.preventDefault();
  }
</script>

<div class="box" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class={['grid', { zoomable, pickable: onpick }]}
    role="grid"
    tabindex="0"
    aria-label={label}
    aria-describedby="{id}-keys"
    aria-activedescendant="{id}-{keyOf(cursor)}"
    aria-multiselectable={selected.length > 1}
    {onclick}
    {onkeydown}
    {@attach zoomable && camera.listen}
  >
    {#if width > 0 && type > 0}
      <svg role="presentation">
        <clipPath id="{id}-window">
          <rect x={window.left - 1} y={window.top - 1} width="100%" height="100%" />
        </clipPath>
        <g clip-path="url(#{id}-window)">
          <g
            class={{ gliding: !camera.handled }}
            style:transform="translate({view.x}px, {view.y}px) scale({view.k})"
          >
            <g aria-hidden="true">
              <rect class="ground" x={area.left} y={area.top} width={area.width} height={area.height} />
              <path class="lines" d={lines} />
              {@render props.children()}
              {#each selected as { x, y }, index (index)}
                <rect class="picked" {x} {y} width="1" height="1" rx="0.16" />
              {/each}
              <rect class="cursor" x={cursor.x} y={cursor.y} width="1" height="1" rx="0.16" />
            </g>
            {#each rows as y (y)}
              <g role="row">
                {#each columns as x (x)}
                  {const key = $derived(keyOf({ x, y }))}
                  <rect
                    id="{id}-{key}"
                    role="gridcell"
                    aria-label={describe({ x, y })}
                    aria-selected={picked.has(key)}
                    data-square={key}
                    {x}
                    {y}
                    width="1"
                    height="1"
                  />
                {/each}
              </g>
            {/each}
          </g>
        </g>
        <GridLabels {area} {window} {view} {type} {rowLabel} {columnLabel} />
      </svg>
    {/if}
  </div>
  <div class="ruler" bind:clientWidth={type}></div>
  <span id="{id}-keys" hidden>{gridText.keys} {zoomable ? gridText.zoomKeys : ''}</span>
</div>

<style>
  .box {
    position: relative;
    width: 100%;
    height: 100%;
  }

  .ruler {
    width: max(11px, 0.7em);
  }

  .grid,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
  }

  .zoomable,
  .zoomable svg {
    touch-action: none;
  }

  .gliding {
    transition: transform var(--glide);
  }

  .ground,
  .lines,
  .picked,
  .cursor {
    vector-effect: non-scaling-stroke;
  }

  .ground {
    fill: color-mix(in srgb, var(--felt-deep) 80%, black);
    stroke: var(--felt-line);
    stroke-width: 2px;
  }

  .lines {
    stroke: var(--felt-line);
    stroke-width: 1px;
    opacity: 0.6;
  }

  .picked,
  .cursor {
    fill: none;
    stroke: var(--brass);
    stroke-width: 2.5px;
  }

  .grid:focus-visible .cursor {
    stroke: var(--on-felt);
    stroke-width: 3px;
  }

  .grid:not(:focus-visible) .cursor {
    display: none;
  }

  [role='gridcell'] {
    fill: none;
    stroke-width: 0;
    pointer-events: fill;
  }

  @media (hover: hover) {
    .pickable [role='gridcell']:hover {
      fill: var(--felt-line);
      cursor: pointer;
    }
  }
</style>
