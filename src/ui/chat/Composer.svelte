<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { barOn } from '../../session/letters/press';
  import type { Thread } from '../../session/letters/threads';
  import { takeFocus } from '../parts/focus';
  import { getRoom } from '../table/room.svelte';
  import { chatText } from '../text';
  import { getChat } from './chat.svelte';
  import Unread from './Unread.svelte';

  const { thread, onsent }: { thread: Thread; onsent: (help: boolean) => void } = $props();
  const room = getRoom();
  const chat = getChat();
  const senderId = $derived(chat.senderId);
  const draft = $derived(chat.draftFor(thread.key));
  const isPrivate = $derived(thread.others.length > 0);
  const bar = $derived(barOn(room.state.press, isPrivate));
  const limit = $derived(barOn(room.state.press, true));
  const elsewhere = $derived(chat.correspondents.length > 0 || chat.threads.length > 1 || isPrivate);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const outcome = await draft.send(thread.others.map(({ id }) => id));
    if (outcome !== 'kept') onsent(outcome === 'help');
  }
</script>

<form class="stack" onsubmit={send}>
  {#if draft.problem}<p class="error" role="alert">{draft.problem}</p>{/if}
  {#if draft.reply}<p class="hint" role="status">{draft.reply}</p>{/if}
  {#if limit && !draft.problem}<p class="hint" role="note">{room.wordsFor(limit)}</p>{/if}
  {#if chat.choosing}
    <div class="line">
      <label class="hint" for="chat-from">{chatText.from}</label>
      <select id="chat-from" class="input" bind:value={chat.chosenSender}>
        <option value="" disabled>{chatText.chooseSender}</option>
        {#each room.locals as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </div>
  {/if}
  {#if elsewhere}
    <button type="button" class="input line" onclick={() => (chat.place = 'list')} {@attach takeFocus}>
      {#if isPrivate}<Lock size={16} />{/if}
      <span class="grow to">
        {isPrivate ? chatText.to(chat.directory.labelAll(thread.others)) : chatText.toEveryone}
      </span>
      <Unread count={chat.unread - thread.unread} />
      <MessagesSquare size={20} role="img" aria-label={chatText.conversations} />
    </button>
  {/if}
  {#if senderId}
    <div class="line">
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={chatText.message}
        placeholder={bar ? chatText.commandsOnly : chatText.placeholder}
        bind:value={draft.text}
      />
      <!-- Taking the focus would put the keyboard away between messages. -->
      <button
        class="button primary"
        aria-label={chatText.send}
        onmousedown={(event) => event.preventDefault()}
      >
        <Send size={20} />
      </button>
    </div>
  {:else if !chat.choosing}
    <p class="hint">{chatText.veiled}</p>
  {/if}
</form>

<style>
  form {
    gap: 8px;
  }

  .line {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .to {
    text-align: start;
    overflow-wrap: anywhere;
  }

  .button {
    flex: none;
    align-self: stretch;
  }
</style>
