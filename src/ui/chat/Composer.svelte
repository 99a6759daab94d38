<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { getRoom } from '../table/room.svelte';
  import { chatText } from '../text/chat.en';
  import { getChat } from './chat.svelte';
  import { Draft } from './draft.svelte';

  const { onsent }: { onsent: (help: boolean) => void } = $props();
  const room = getRoom();
  const chat = getChat();
  const senderId = $derived(chat.sender?.id);
  // Each sender starts afresh, so that nobody is handed another's unsent words.
  const draft = $derived(new Draft(room, senderId));
  const others = $derived(room.state.lobby.people.filter(({ id, device }) => device && id !== senderId));

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const outcome = await draft.send();
    if (outcome !== 'kept') onsent(outcome === 'help');
  }
</script>

<form class="stack" onsubmit={send}>
  {#if draft.problem}<p class="error" role="alert">{draft.problem}</p>{/if}
  {#if draft.reply}<p class="hint" role="status">{draft.reply}</p>{/if}
  {#if chat.choosing || (senderId && others.length > 0)}
    <div class="line">
      {#if chat.choosing}
        <label class="hint" for="chat-from">{chatText.from}</label>
        <select id="chat-from" class="input" bind:value={chat.chosenSender}>
          <option value="" disabled>{chatText.chooseSender}</option>
          {#each room.locals as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      {/if}
      {#if senderId}
        <label class="hint" for="chat-to">{chatText.to}</label>
        <select id="chat-to" class="input" bind:value={draft.to}>
          <option value="">{chatText.everyone}</option>
          {#each others as { id, name } (id)}<option value={id}>{chatText.privately(name)}</option>{/each}
        </select>
      {/if}
    </div>
  {/if}
  {#if senderId}
    <div class="line">
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={chatText.message}
        placeholder={chatText.placeholder}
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

  .button {
    flex: none;
    align-self: stretch;
  }
</style>
