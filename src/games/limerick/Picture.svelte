<!-- @component The beats and rhymes of two limericks, and the votes for each. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();

  const LINES = ['A', 'A', 'B', 'B', 'A'];
</script>

{#snippet limerick()}
  <Slip>
    {#each LINES as rhyme, line (line)}
      <div class={rhyme}>
        {#each range(rhyme === 'A' ? 3 : 2) as beat (beat)}<span></span>{/each}<b>{rhyme}</b>
      </div>
    {/each}
  </Slip>
{/snippet}

<Row gap={1}>
  <Item label={labels.winner} look="best" badge="3" room={9}>{@render limerick()}</Item>
  <Item label={labels.loser} badge="2" room={9}>{@render limerick()}</Item>
</Row>

<style>
  div {
    display: flex;
    gap: 0.3em;
    align-items: center;
    color: var(--suit-hearts);
  }

  .B {
    color: var(--suit-blue);
  }

  span {
    width: 1.5em;
    height: 0.35em;
    border-radius: 0.2em;
    background: var(--card-edge);
  }
</style>
