<!-- @component The cells and moves of a scene, drawn on the grid. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { scale } from 'svelte/transition';
  import { keyOf, type Square } from '../../equipment/grid';
  import GridStone from '../../widgets/GridStone.svelte';
  import { seatColour } from '../../widgets/seat-marks';
  import { newborn } from './life';
  import { targetOf } from './orders';
  import { type Scene, sitesThat } from './scene';

  interface Props {
    scene: Scene;
    /** Fades the cells that will die, and outlines those that will be born. */
    showFates: boolean;
    /** Squares to offer for a step. */
    offered: Square[];
    tempo: number;
  }

  const { scene, showFates, offered, tempo }: Props = $props();

  const dying = $derived(new Set(showFates ? sitesThat(scene, 'lonely', 'crowded').map(keyOf) : []));
  const births = $derived(showFates ? sitesThat(scene, 'born').map(newborn) : []);
  const duration = $derived(prefersReducedMotion.current ? 0 : 300 * tempo);
</script>

{#each offered as { x, y } (keyOf({ x, y }))}
  <rect class="offered" x={x + 0.06} y={y + 0.06} width="0.88" height="0.88" rx="0.16" />
{/each}

{#each births as cell (keyOf(cell))}
  <GridStone square={cell} seat={cell.virus} ghost size={0.72} />
{/each}

{#each scene.orders as { seat, order, conflict }, index (index)}
  {const target = $derived(targetOf(order))}
  <g class="order" style:color={seatColour(seat)} transform="translate({target.x + 0.5} {target.y + 0.5})">
    <rect x="-0.5" y="-0.5" width="1" height="1" rx="0.16" />
    {#if order.kind === 'step'}
      <path d="M{order.square.x - target.x} {order.square.y - target.y}L0 0" />
      {#if !conflict}<circle cx={order.square.x - target.x} cy={order.square.y - target.y} r="0.14" />{/if}
    {:else if order.kind === 'destroy'}
      <path d="M-.22 0h.44" />
    {/if}
  </g>
{/each}

{#each scene.cells as cell (keyOf(cell))}
  <g class={['cell', { dying: dying.has(keyOf(cell)) }]} transition:scale={{ duration, opacity: 1 }}>
    <GridStone square={cell} seat={cell.virus} size={cell.virus === null ? 0.86 : 1} />
  </g>
{/each}

{#each scene.orders.filter(({ conflict }) => conflict) as { order }, index (index)}
  {const { x, y } = $derived(targetOf(order))}
  {const cross = $derived(`M${x + 0.22} ${y + 0.22}l.56 .56m0-.56l-.56 .56`)}
  <path class="clash edge" d={cross} />
  <path class="clash" d={cross} />
{/each}

<style>
  .cell {
    transform-box: fill-box;
    transform-origin: center;
    transition: opacity var(--glide);
  }

  .dying {
    opacity: 0.62;
  }

  .offered {
    fill: var(--brass);
    opacity: 0.3;
  }

  .order {
    fill: currentcolor;
    stroke: currentcolor;
    stroke-width: 0.1;
    stroke-linecap: round;
  }

  .order rect {
    fill-opacity: 0.3;
    stroke-width: 0.07;
  }

  .clash {
    stroke: var(--on-felt);
    stroke-width: 0.13;
    stroke-linecap: round;
  }

  .edge {
    stroke: var(--suit-hearts);
    stroke-width: 0.3;
  }
</style>
