<!-- @component One order, drawn on the map. Each kind has its own line and tip, and a failed one is crossed out. -->
<script lang="ts">
  import type { Figure, Arrow } from './arrows';
  import { POWER_COLOURS } from './colours';
  import type { Point } from './plane';
  import Token from './Token.svelte';

  interface Props {
    arrow: Arrow;
    figure: Figure;
    /** A tenth of a piece's radius, which everything here is measured in. */
    scale: number;
  }

  const { arrow, figure, scale }: Props = $props();
  const { kind, at, line } = $derived(figure);

  const HEAD = 'M6.5 0-3.5 5.2-1.5 0-3.5-5.2Z';
  const STYLES: Record<Figure['kind'], { width: number; dashes?: number[]; tip?: string; badge?: string }> = {
    move: { width: 2.8, tip: HEAD },
    voyage: { width: 2.8, dashes: [7, 5.5], tip: HEAD },
    retreat: { width: 1.8, dashes: [2.5, 5], tip: 'M6.5 0 0 4.6V0L-5 4.6V-4.6L0 0V-4.6Z' },
    supportMove: { width: 2, dashes: [0, 5.2], tip: 'M-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0Z' },
    supportHold: { width: 2, dashes: [0, 5.2], tip: 'M-1.2-5.5H1.2V5.5H-1.2Z' },
    hold: { width: 1.6, badge: 'M-5.8-14H5.8L14-5.8V5.8L5.8 14H-5.8L-14 5.8V-5.8Z' },
    convoy: { width: 1.8, badge: 'M-15 12q2.5-4 5 0t5 0 5 0 5 0 5 0 5 0' },
    build: { width: 2.2, badge: 'M11-15v9M6.5-10.5h9' },
    disband: { width: 2.6, badge: 'M-9-9 9 9M9-9-9 9' },
  };
  const { width, dashes, tip, badge } = $derived(STYLES[kind]);
  const colour = $derived(kind === 'disband' ? 'var(--alarm)' : POWER_COLOURS[arrow.power]);
  const place = ({ x, y }: Point): string => `translate(${x} ${y}) scale(${scale})`;
</script>

{#snippet cased(d: string, size: number, pattern?: string)}
  <path class="casing" {d} stroke-width={(width + 1.9) * size} stroke-dasharray={pattern} />
  <path class="line" {d} stroke-width={width * size} stroke-dasharray={pattern} />
{/snippet}

<g style:color={colour} opacity={arrow.failed ? 0.62 : undefined} data-order={kind}>
  {#if line}
    {@render cased(line.path, scale, dashes?.map((length) => length * scale).join(' '))}
    <path class="tip" d={tip} transform="{place(line.end)} rotate({line.heading})" />
  {/if}
  {#if badge}
    <g transform={place(at)}>
      {#if kind === 'build'}
        <circle r="14" />
        <Token power={arrow.power} kind={arrow.order.unit.kind ?? 'A'} />
      {/if}
      {@render cased(badge, 1)}
    </g>
  {/if}
</g>
{#if arrow.failed}
  <g transform={place(line?.middle ?? { x: at.x - 11 * scale, y: at.y - 11 * scale })}>
    <path class="halo" d="M-3-3 3 3M3-3-3 3" />
    <path class="cross" d="M-3-3 3 3M3-3-3 3" />
  </g>
{/if}

<style>
  path,
  circle {
    fill: none;
    stroke-linecap: round;
  }

  .casing {
    stroke: var(--on-seat);
  }

  .line {
    stroke: currentcolor;
  }

  .tip {
    fill: currentcolor;
    stroke: var(--on-seat);
    stroke-width: 1.1;
  }

  circle {
    fill: var(--card);
    fill-opacity: 0.6;
    stroke: var(--on-seat);
    stroke-dasharray: 2.5 3;
  }

  .halo {
    stroke: var(--card);
    stroke-width: 4.2;
  }

  .cross {
    stroke: var(--alarm);
    stroke-width: 2;
  }
</style>
