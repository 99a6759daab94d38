<!-- @component Chooses who is let in on a secret. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { getDesk } from './desk.svelte';

  let { label, chosen = $bindable() }: { label: string; chosen: Seat[] } = $props();
  const desk = getDesk();

  function toggle(seat: Seat): void {
    chosen = chosen.includes(seat) ? chosen.filter((other) => other !== seat) : [...chosen, seat];
  }
</script>

<div role="group" aria-label={label}>
  <span aria-hidden="true">{label}</span>
  {#each desk.others as seat (seat)}
    <button
      class="button {chosen.includes(seat) ? 'primary' : 'quiet'}"
      aria-pressed={chosen.includes(seat)}
      onclick={() => toggle(seat)}
    >
      <bdi>{desk.nameOf(seat)}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
    align-items: center;
    overflow-x: auto;
    font-size: 0.875em;
    scrollbar-width: thin;
  }

  div > * {
    flex: none;
    outline-offset: -3px;
  }
</style>
