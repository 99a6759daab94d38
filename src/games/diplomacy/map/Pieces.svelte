<!-- @component What lies on the map: centres' dots, names, orders and units. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Position } from '../position';
  import { CENTRES, provinceOf, terrainOf, type Province } from '../provinces';
  import { figureOf, type Arrow, type Figure } from './arrows';
  import { POWER_COLOURS } from './colours';
  import { anchorOf, dotOf } from './geography';
  import { asideOf, labelsFor, piecesOf, type Piece, type Sizes } from './layout';
  import OrderMark from './OrderMark.svelte';
  import type { Point } from './plane';
  import Token from './Token.svelte';

  interface Props {
    position: Position;
    arrows: readonly Arrow[];
    selected: Province | undefined;
    wanting: readonly Province[];
    sizes: Sizes;
  }

  const { position, arrows, selected, wanting, sizes }: Props = $props();
  const scale = $derived(sizes.piece / 10);

  let before: Piece[] = [];
  const pieces = $derived.by(() => {
    const moves = untrack(() => arrows).flatMap(({ order, failed }): [Province, Province][] =>
      !failed && (order.type === 'move' || order.type === 'retreat')
        ? [[provinceOf(order.unit.at), provinceOf(order.to)]]
        : [],
    );
    return (before = piecesOf(position, before, new Map(moves)));
  });

  const spotOf = ({ at, dislodged }: Piece): Point =>
    dislodged ? asideOf(anchorOf(at), sizes) : anchorOf(at);
  /** In a retreat phase, a province with two units stands for the one that must go. */
  const isOrderable = ({ at, dislodged }: Piece): boolean =>
    dislodged || !position.dislodged.some((unit) => provinceOf(unit.at) === provinceOf(at));

  const marks = $derived(
    arrows.map((arrow) => ({ arrow, figure: figureOf(arrow, arrows, position, sizes) })),
  );
  const builds = $derived(
    marks.filter(({ figure }) => figure.kind === 'build').map(({ figure }) => figure.at),
  );
  const sites = $derived(wanting.filter((province) => !pieces.some(({ at }) => provinceOf(at) === province)));
  const tips = $derived(marks.flatMap(({ figure }) => figure.line?.end ?? []));
  const labels = $derived(labelsFor([...pieces.map(spotOf), ...builds, ...sites.map(anchorOf)], tips, sizes));
  const isOnTop = ({ kind }: Figure): boolean => kind === 'disband' || kind === 'build' || kind === 'convoy';
</script>

{#snippet orders(onTop: boolean)}
  {#each marks.filter(({ figure }) => isOnTop(figure) === onTop) as { arrow, figure }, index (index)}
    <OrderMark {arrow} {figure} {scale} />
  {/each}
{/snippet}

{#each CENTRES as centre (centre)}
  {const { x, y } = $derived(dotOf(centre))}
  {const owner = $derived(position.owners[centre])}
  <circle class="dot" cx={x} cy={y} r={sizes.dot} fill={owner ? POWER_COLOURS[owner] : 'var(--card)'} />
  {#if owner && sizes.dot >= 4.5 * sizes.pixel}
    <text class="owner" {x} y={y + sizes.dot * 0.5} font-size={sizes.dot * 1.4}>{owner.charAt(0)}</text>
  {:else if owner}
    <circle class="owner" cx={x} cy={y} r={sizes.dot * 0.36} />
  {/if}
{/each}
<g class="names" font-size={sizes.font}>
  {#each labels as { province, x, y } (province)}
    <text class={terrainOf(province)} {x} y={y + sizes.font * 0.35}>{province}</text>
  {/each}
</g>
{#each sites as site (site)}
  {const { x, y } = $derived(anchorOf(site))}
  <g class="site" transform="translate({x} {y}) scale({scale})">
    <circle r="10" />
    <path d="M0-5V5M-5 0H5" />
  </g>
{/each}
{@render orders(false)}
{#each pieces as piece (piece.id)}
  {const { x, y } = $derived(spotOf(piece))}
  {const province = $derived(provinceOf(piece.at))}
  <g class="piece" style:translate="{x}px {y}px" data-piece={province}>
    <g transform="scale({scale * (piece.dislodged ? 0.82 : 1)}) rotate({piece.dislodged ? 18 : 0})">
      {#if piece.dislodged}
        <path
          class="burst"
          d="M0-17 4-11 11-14 11-6 18-3 13 3 15 11 7 11 3 18-2 12-10 15-10 7-18 4-12-2-15-10-6-11Z"
        />
      {/if}
      {#if isOrderable(piece) && province === selected}
        <circle class="chosen" r="14.5" />
      {:else if position.dislodged.length === 0 && wanting.includes(province)}
        <circle class="wanting" r="14" />
      {/if}
      <Token power={piece.power} kind={piece.kind} />
    </g>
  </g>
{/each}
{@render orders(true)}

<style>
  text {
    text-anchor: middle;
  }

  .dot {
    stroke: var(--on-seat);
    stroke-width: var(--hairline);
  }

  .owner {
    fill: var(--on-seat);
    font-weight: 800;
  }

  .names {
    fill: var(--land-ink);
    font-family: var(--font-display);
    font-weight: 600;
    text-rendering: geometricprecision;
  }

  .names text:not(.sea) {
    paint-order: stroke;
    stroke: var(--land);
    stroke-opacity: 0.55;
    stroke-width: calc(2 * var(--pixel));
  }

  .sea {
    fill: var(--sea-ink);
    font-style: italic;
    font-weight: 500;
  }

  .piece {
    pointer-events: auto;
    transition: translate var(--march) ease-in-out;
  }

  .burst {
    fill: var(--alarm);
    stroke: var(--card);
  }

  .chosen {
    fill: var(--brass-light);
    stroke: var(--on-brass);
    stroke-width: 1.4;
  }

  .site {
    fill: var(--brass-light);
    stroke: var(--on-brass);
    stroke-width: 1.2;
  }

  .site path {
    stroke-linecap: round;
    stroke-width: 2.2;
  }

  .wanting {
    fill: var(--brass-light);
    fill-opacity: 0.7;
    stroke: var(--land-ink);
    stroke-dasharray: 3 2.5;
    stroke-width: 1.1;
  }
</style>
