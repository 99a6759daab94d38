<!-- @component Everyone, the sender's own threads, and then each person to whom they have not yet written. -->
<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import Users from '@lucide/svelte/icons/users';
  import type { Thread } from '../../session/letters/threads';
  import Avatar from '../parts/Avatar.svelte';
  import { takeFocus } from '../parts/focus';
  import { getRoom } from '../table/room.svelte';
  import { chatText } from '../text';
  import { getChat } from './chat.svelte';
  import Unread from './Unread.svelte';

  const room = getRoom();
  const chat = getChat();
  const { directory } = chat;
  const unstarted = $derived(
    chat.correspondents.map((person) => chat.threadWith([person])).filter(({ lines }) => lines.length === 0),
  );

  function preview({ lines }: Thread): string {
    const last = lines.at(-1);
    if (!last) return chatText.noMessages;
    return last.waiting ? chatText.waiting : chatText.preview(directory.nameOf(last.from), last.text);
  }
</script>

<ul class="card-panel rows" aria-label={chatText.conversations}>
  {#each [...chat.threads, ...unstarted] as thread, place (thread.key)}
    {const only = $derived(thread.others.length === 1 ? thread.others[0] : undefined)}
    {const device = $derived(room.state.lobby.people.find(({ id }) => id === only?.id)?.device)}
    <li>
      <button class="row" onclick={() => (chat.place = thread)} {@attach place === 0 && takeFocus}>
        {#if only}
          <Avatar
            name={directory.nameOf(only)}
            presence={device && room.online ? room.state.presence[device] : undefined}
          />
        {:else}
          <span class="many">
            {#if place === 0}<Megaphone size={20} />{:else}<Users size={20} />{/if}
          </span>
        {/if}
        <span class="grow">
          <strong>{directory.labelAll(thread.others)}</strong>
          <span class="hint clip">{preview(thread)}</span>
        </span>
        <Unread count={thread.unread} />
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }

  .many {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--line);
  }
</style>
