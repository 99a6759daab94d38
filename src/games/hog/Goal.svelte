<!-- @component How near the viewer's largest set is to all nine. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import Crop from './Crop.svelte';
  import { countOf } from './hand';
  import { HAND_SIZE, type View } from './shapes';
  import type { BoardWords } from './text/en';

  const { view, words }: { view: View; words: BoardWords } = $props();
  const [best] = $derived(
    view.goods
      .map((good) => ({ ...good, count: countOf(view.hand, good.item) }))
      .sort((one, other) => other.count - one.count || other.value - one.value),
  );
</script>

{#if best && best.count > 0}
  <p>
    <span class="crate" aria-hidden="true">
      {#each range(HAND_SIZE) as place (place)}
        <span class={{ full: place < best.count }}>
          {#if place < best.count}<Crop item={best.item} />{/if}
        </span>
      {/each}
    </span>
    {words.goal(best)}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: center;
    justify-content: center;
    padding-bottom: 0.2em;
    color: var(--on-felt-soft);
    font-size: 0.9em;
  }

  .crate {
    display: flex;
    gap: 2px;
  }

  .crate span {
    width: 1.35em;
    height: 1.35em;
    padding: 1px;
    border: 1px dashed var(--felt-line);
    border-radius: 50%;
  }

  .crate .full {
    border-color: transparent;
    background: var(--card);
  }
</style>
