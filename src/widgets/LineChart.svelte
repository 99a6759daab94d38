<!-- @component Several series over the same steps. Each line is named at its end, and screen readers get a table. -->
<script lang="ts">
  import { at } from '../engine/lists';
  import { spread, ticksFor, type Series } from './line-chart';

  interface Props {
    label: string;
    /** What the steps are, such as “Year”. */
    stepLabel: string;
    /** The name of each step along the bottom. */
    steps: readonly string[];
    series: readonly Series[];
    /** The step to mark with an upright line. */
    marked?: number | undefined;
  }

  const { label, stepLabel, steps, series, marked }: Props = $props();

  // In pixels.
  const LEADER = 14;
  /** So that no line is known by its colour alone. */
  const DASHES = ['', '8 4', '1 5', '12 4 1 4'];

  let width = $state(320);
  /** The size of the text, which all that holds text is measured in. */
  let rem = $state(16);
  const margin = $derived({
    top: 0.625 * rem,
    right: Math.min(6.5 * rem, 0.45 * width),
    bottom: 1.5 * rem,
    left: 2.125 * rem,
  });
  const line = $derived(1.0625 * rem);
  const stepRoom = $derived(2.875 * rem);
  const height = $derived(Math.max(12.5 * rem, series.length * line + margin.top + margin.bottom));
  const right = $derived(width - margin.right);
  const bottom = $derived(height - margin.bottom);
  const last = $derived(Math.max(0, steps.length - 1));
  const ticks = $derived(ticksFor(series.flatMap(({ values }) => values)));

  const x = (step: number): number =>
    last === 0 ? right : margin.left + ((right - margin.left) * step) / last;
  function y(value: number): number {
    const [least, most] = [at(ticks, 0), at(ticks, ticks.length - 1)];
    return bottom - ((bottom - margin.top) * (value - least)) / (most - least);
  }

  const stride = $derived(Math.max(1, Math.ceil((last * stepRoom) / Math.max(1, right - margin.left))));
  const ends = $derived(series.map(({ values }) => y(values.at(-1) ?? 0)));
  const labels = $derived(spread(ends, line, margin.top, bottom));
</script>

<div class="chart" bind:clientWidth={width}>
  <div class="ruler" bind:clientWidth={rem}></div>
  <svg {width} {height} aria-hidden="true">
    {#each ticks as tick (tick)}
      <line class="rule" x1={margin.left} x2={right} y1={y(tick)} y2={y(tick)} />
      <text x={margin.left - 6} y={y(tick)} dy="0.35em" text-anchor="end">{tick}</text>
    {/each}
    {#each steps as step, index (index)}
      {#if index % stride === 0}<text x={x(index)} y={height - 0.3 * rem} text-anchor="middle">
          {step}
        </text>{/if}
    {/each}
    {#if marked !== undefined}<line
        class="mark"
        x1={x(marked)}
        x2={x(marked)}
        y1={margin.top}
        y2={bottom}
      />{/if}
    {#each series as { colour, values }, index (index)}
      <g style:--colour={colour}>
        <polyline
          points={values.map((value, step) => `${x(step)},${y(value)}`).join(' ')}
          stroke-dasharray={DASHES[index % DASHES.length]}
        />
        <line class="leader" x1={right} y1={ends[index]} x2={right + LEADER} y2={labels[index]} />
        <circle cx={right} cy={ends[index]} r="3" />
        <circle cx={right + LEADER} cy={labels[index]} r="4" />
      </g>
    {/each}
  </svg>
  {#each series as { name, values }, index (index)}
    <p aria-hidden="true" style:top="{labels[index]}px" style:left="{right + LEADER + 8}px">
      <bdi>{name}</bdi><b>{values.at(-1)}</b>
    </p>
  {/each}
  <div class="visually-hidden">
    <table>
      <caption>{label}</caption>
      <thead>
        <tr>
          <th scope="col">{stepLabel}</th>
          {#each series as { name }, index (index)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each steps as step, row (row)}
          <tr>
            <th scope="row">{step}</th>
            {#each series as { values }, index (index)}<td>{values[row]}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .chart {
    position: relative;
    contain: inline-size;
    direction: ltr;
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  .ruler {
    width: 1rem;
  }

  text {
    fill: currentcolor;
  }

  .rule {
    stroke: currentcolor;
    opacity: 0.16;
  }

  .mark {
    stroke: currentcolor;
    stroke-width: 2;
    opacity: 0.55;
  }

  /* Some of the text's colour is mixed in, so that a pale line shows on paper and a dark one on felt. */
  g {
    fill: var(--colour);
    stroke: color-mix(in srgb, var(--colour) 75%, currentcolor);
  }

  polyline {
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  p {
    position: absolute;
    right: 0;
    display: flex;
    gap: 4px;
    justify-content: space-between;
    font-size: 0.8125rem;
    white-space: nowrap;
    translate: 0 -50%;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
