<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { chatText } from '../text/chat.en';
  import Bubble from './Bubble.svelte';
  import { getChat } from './chat.svelte';
  import Composer from './Composer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
  const chat = getChat();
  const lines = $derived(chat.lines);
  const senderId = $derived(chat.sender?.id);
  // A roll grows when its dice fall.
  const newest = $derived(lines.slice(-1).map(({ id, roll }) => [id, roll?.devices].join())[0]);
  let helping = $state(false);

  function showEnd(log: HTMLElement): void {
    if (!newest && !helping) return;
    // The sheet has no size until it has opened.
    queueMicrotask(() => log.lastElementChild?.scrollIntoView({ block: 'end' }));
  }
</script>

<Sheet title={chatText.title} {onclose}>
  <div class="log" role="log" {@attach showEnd}>
    {#each lines as line (line.id)}
      <Bubble {line} own={line.from.id === senderId} />
    {:else}
      {#if !helping}<p class="hint empty">{chatText.empty}</p>{/if}
    {/each}
    {#if helping}
      <dl class="card-panel" aria-label={chatText.commandsTitle}>
        {#each [...room.text.commands, ...chatText.commands] as { example, meaning } (example)}
          <dt><code>{example}</code></dt>
          <dd class="hint">{meaning}</dd>
        {/each}
      </dl>
    {/if}
  </div>
  {#snippet footer()}
    <Composer onsent={(help: boolean) => (helping = help)} />
  {/snippet}
</Sheet>

<style>
  .log {
    display: flex;
    flex-direction: column;
    gap: 8px;
    justify-content: flex-end;
    min-height: 32dvh;
  }

  .log > :global(*) {
    scroll-margin-bottom: 20px;
  }

  .empty {
    margin: auto;
    text-align: center;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    gap: 6px 12px;
    align-items: baseline;
    padding: 12px;
  }

  dt {
    font-weight: 600;
  }
</style>
