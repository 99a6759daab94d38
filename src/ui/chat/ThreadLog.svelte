<!-- @component One thread's latest lines, which count as read while it is on show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Thread } from '../../session/letters/threads';
  import { getRoom } from '../table/room.svelte';
  import { chatText, stakesText } from '../text';
  import Bubble from './Bubble.svelte';
  import { getChat } from './chat.svelte';

  const { thread, helping }: { thread: Thread; helping: boolean } = $props();
  const PAGE = 50;
  const room = getRoom();
  const chat = getChat();
  let shown = $state(PAGE);
  const lines = $derived(thread.lines.slice(-shown));
  // A roll grows when its dice fall.
  const newest = $derived(lines.slice(-1).map(({ id, roll }) => [id, roll?.devices].join())[0]);
  const unreadUpTo = $derived(thread.unread > 0 ? newest : undefined);

  $effect(() => {
    if (unreadUpTo) untrack(() => chat.markRead());
  });

  function showEnd(log: HTMLElement): void {
    if (!newest && !helping) return;
    // The sheet has no size until it has opened.
    queueMicrotask(() => log.lastElementChild?.scrollIntoView({ block: 'end' }));
  }
</script>

{#if thread.lines.length > shown}
  <button class="button quiet" onclick={() => (shown += PAGE)}>{chatText.earlier}</button>
{/if}
<div class="log" role="log" aria-label={chat.directory.labelAll(thread.others)} {@attach showEnd}>
  {#each lines as line (line.id)}
    <Bubble {line} author={chat.directory.label(line.from)} own={line.from.id === chat.senderId} />
  {:else}
    {#if !helping}
      <p class="hint empty">{thread.others.length > 0 ? chatText.emptyPrivate : chatText.empty}</p>
    {/if}
  {/each}
  {#if helping}
    <dl class="card-panel" aria-label={chatText.commandsTitle}>
      {#each [...room.text.commands, ...(room.state.kit.about.wager === 'prize' ? [stakesText.prizeCommand] : []), ...chatText.commands] as { example, meaning } (example)}
        <dt><code>{example}</code></dt>
        <dd class="hint">{meaning}</dd>
      {/each}
    </dl>
  {/if}
</div>

<style>
  button {
    width: 100%;
    margin-bottom: 8px;
  }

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
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 6px 12px;
    align-items: baseline;
    padding: 12px;
  }

  dt {
    font-weight: 600;
  }

  @container screen (max-width: 26rem) {
    dl {
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0;
    }

    dd + dt {
      margin-top: 8px;
    }
  }
</style>
