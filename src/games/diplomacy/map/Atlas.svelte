<!-- @component The map. It knows no rules, and fills its box. -->
<script lang="ts">
  import type { Order } from '../orders';
  import type { Position } from '../position';
  import { PROVINCES, provinceOf, type Place, type Power, type Province } from '../provinces';

  interface Props {
    position: Position;
    arrows: readonly { power: Power; order: Order; failed?: boolean; route?: readonly Province[] }[];
    selected: Province | undefined;
    targets: readonly Place[];
    wanting: readonly Province[];
    focus: readonly Province[];
    tempo: number;
    labelOf: (province: Province) => string;
    label: string;
    onpick: (province: Province) => void;
  }

  const { position, selected, targets, labelOf, label, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each PROVINCES as province (province)}
    <button
      type="button"
      data-province={province}
      data-anchor={province}
      aria-label={labelOf(province)}
      aria-pressed={province === selected}
      style:color={targets.map(provinceOf).includes(province) ? 'var(--brass)' : undefined}
      onclick={() => onpick(province)}
    >
      {position.units.find(({ at }) => provinceOf(at) === province)?.kind}
      {province}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    width: 100%;
    height: 100%;
    font-size: 10px;
  }
</style>
