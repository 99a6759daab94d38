<!-- @component Three cards in FILES, one of which doubles another. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import { valueAmong, type Card } from './cards';
  import Face from './Face.svelte';
  import type { HackersText } from './text/en';
  import type { lesson } from './text/en/lesson';

  const { labels, text }: { labels: typeof lesson.labels; text: HackersText } = $props();

  const FILES: Card[] = ['tap', 'payphone', 'curtis'];
</script>

<Item label={labels.files}>
  <div class="files">
    {#each FILES as card (card)}
      <div class="card"><Face {card} value={valueAmong(card, FILES)} words={text.board} /></div>
    {/each}
  </div>
</Item>

<style>
  /* The board's terminal, in the app's own colours. */
  .files {
    --screen: var(--on-seat);
    --baud-300: var(--seat-4);
    --baud-1200: var(--seat-1);
    --baud-2400: var(--seat-2);
    display: flex;
    gap: 0.5em;
    padding: 0.5em;
    border-radius: 0.4em;
    background: var(--screen);
    font-family: ui-monospace, monospace;
  }

  .card {
    width: 5.8em;
    height: 7.2em;
  }
</style>
