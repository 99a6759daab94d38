<script lang="ts">
  import { MAX_RECIPIENTS } from '../../session/names';
  import Sheet from '../../widgets/Sheet.svelte';
  import { chatText, tableRefusals } from '../text';
  import { getChat } from './chat.svelte';
  import Composer from './Composer.svelte';
  import GroupPicker from './GroupPicker.svelte';
  import ThreadList from './ThreadList.svelte';
  import ThreadLog from './ThreadLog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const chat = getChat();
  const thread = $derived(chat.thread);
  const visit = $derived([chat.senderId, thread?.key].join('/'));
  let helpedAt: string | undefined = $state();
  let chosen: string[] = $state([]);
  const members = $derived(chat.correspondents.filter(({ id }) => chosen.includes(id)));
  const title = $derived(chat.place === 'group' ? chatText.group.new : chatText.conversations);

  function makeGroup(): void {
    chosen = [];
    chat.place = 'group';
  }
</script>

{#snippet footer()}
  {#if thread}
    <Composer {thread} onsent={(help: boolean) => (helpedAt = help ? visit : undefined)} />
  {:else if chat.place === 'group'}
    <div class="stack">
      {#if members.length > MAX_RECIPIENTS}<p class="error" role="alert">
          {tableRefusals.groupTooLarge}
        </p>{/if}
      <div class="actions">
        <button class="button quiet" onclick={() => (chat.place = 'list')}>{chatText.group.back}</button>
        <button
          class="button primary"
          disabled={members.length === 0 || members.length > MAX_RECIPIENTS}
          onclick={() => (chat.place = chat.threadWith(members))}
        >
          {chatText.group.write}
        </button>
      </div>
    </div>
  {:else}
    <div class="actions"><button class="button" onclick={makeGroup}>{chatText.group.new}</button></div>
  {/if}
{/snippet}

<Sheet
  title={thread ? chatText.title : title}
  {onclose}
  footer={chat.place === 'list' && chat.correspondents.length < 2 ? undefined : footer}
>
  {#if thread}
    {#key visit}<ThreadLog {thread} helping={helpedAt === visit} />{/key}
  {:else if chat.place === 'group'}
    <GroupPicker bind:chosen />
  {:else}
    <ThreadList />
  {/if}
</Sheet>
