<!-- @component The rules and chat buttons of a table's header. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import { getChat } from '../chat/chat.svelte';
  import { chatText, playText } from '../text';
  import { getRoom } from './room.svelte';

  const room = getRoom();
  const chat = getChat();
</script>

<div>
  <button
    class="button icon"
    aria-label={playText.rules}
    data-opens="rules"
    onclick={() => (room.sheet = 'rules')}
  >
    <BookOpen size={22} />
  </button>
  {#if !room.isScreen}
    <button class="button icon" aria-label={chatText.open(chat.unread)} onclick={() => (room.sheet = 'chat')}>
      <MessageCircle size={22} />
      {#if chat.unread}<span>{Math.min(chat.unread, 99)}</span>{/if}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
  }

  button {
    position: relative;
  }

  span {
    position: absolute;
    inset-block-start: 3px;
    inset-inline-end: 1px;
    min-width: 18px;
    padding-inline: 4px;
    border-radius: 9px;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.75rem;
    line-height: 18px;
  }
</style>
