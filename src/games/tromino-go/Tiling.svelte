<!-- @component The pieces of a round on the grid, with No Man's Land, outside edges and the places to play. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { fly } from 'svelte/transition';
  import { keyOf, type Square } from '../../equipment/grid';
  import PieceShape from './PieceShape.svelte';
  import type { Piece, Tromino } from './shapes';
  import type { Survey, SurveyedGroup } from './survey';
  import { samePlace } from './tromino';

  interface Props {
    pieces: Piece[];
    survey: Survey;
    markOf: (piece: Piece) => string;
    /** One of the pieces, which is not played yet. */
    ghost: Tromino | undefined;
    /** Where a piece has been lifted from. */
    trace: Piece | undefined;
    ringed: Tromino[];
    /** Groups to draw attention to, by fading the rest. */
    spotlight: SurveyedGroup[];
    dots: Square[];
    tempo: number;
  }

  const { pieces, survey, markOf, ghost, trace, ringed, spotlight, dots, tempo }: Props = $props();
  const hatching = $props.id();

  const duration = $derived(prefersReducedMotion.current ? 0 : 280 * tempo);
  const outsideEdges = $derived(
    (spotlight.length > 0 ? spotlight : survey.groups)
      .flatMap(({ edges }) => edges)
      .map(({ inside, beyond }) => {
        const [across, down] = [beyond.x - inside.x, beyond.y - inside.y];
        const [x, y] = [inside.x + 0.5 + across * 0.54, inside.y + 0.5 + down * 0.54];
        return `M${x - down * 0.34} ${y - across * 0.34}l${down * 0.68} ${across * 0.68}`;
      })
      .join(''),
  );

  function lookOf(piece: Piece): 'ghost' | 'faded' | undefined {
    if (ghost && samePlace(piece, ghost)) return 'ghost';
    const lit = spotlight.length === 0 || spotlight.some((group) => group.pieces.includes(piece));
    return lit ? undefined : 'faded';
  }
</script>

<pattern id={hatching} width="0.25" height="0.25" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect width="0.08" height="0.25" />
</pattern>
{#each survey.noMansLand as { x, y } (keyOf({ x, y }))}
  <rect {x} {y} width="1" height="1" fill="url(#{hatching})" />
{/each}

{#if trace}<PieceShape piece={trace} mark="" look="trace" />{/if}
{#each dots as { x, y } (keyOf({ x, y }))}
  <circle cx={x + 0.5} cy={y + 0.5} r="0.11" />
{/each}

{#each pieces as piece (`${keyOf(piece)},${piece.turns}`)}
  {const look = $derived(lookOf(piece))}
  <g in:fly={{ y: -0.5, duration: look === 'ghost' ? 0 : duration }}>
    <PieceShape
      {piece}
      mark={markOf(piece)}
      {look}
      ringed={ringed.some((place) => samePlace(place, piece))}
    />
  </g>
{/each}

<path d={outsideEdges} />

<style>
  pattern rect {
    fill: var(--on-felt-soft);
    opacity: 0.4;
  }

  circle {
    fill: var(--on-felt-soft);
    opacity: 0.75;
  }

  path {
    stroke: var(--brass);
    stroke-width: 0.08;
    stroke-linecap: round;
  }
</style>
