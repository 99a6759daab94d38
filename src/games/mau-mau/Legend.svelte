<!-- @component Which ranks have powers at this table. -->
<script lang="ts">
  import { getLook } from '../../widgets/pattern';
  import { POWERS, type House } from './shapes';
  import type { BoardWords } from './text/en';

  const { house, words }: { house: House; words: BoardWords } = $props();
  const look = $derived.by(getLook());
</script>

<ul aria-label={words.specials}>
  {#each POWERS as power (power)}
    {const rank = $derived(house.powers[power])}
    {#if rank}<li><b>{look.indices[rank] ?? rank}</b> {words.powers[power]}</li>{/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.8em;
    justify-content: center;
    font-size: 0.86em;
    white-space: nowrap;
  }

  b {
    display: inline-block;
    min-width: 1.2em;
    padding-inline: 0.15em;
    border-radius: 0.2em;
    background: var(--card);
    box-shadow: 0 0 0 1px var(--card-edge);
    color: var(--suit-spades);
    font-family: var(--font-display);
    text-align: center;
  }
</style>
