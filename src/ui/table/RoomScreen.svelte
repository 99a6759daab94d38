<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { preferences } from '../app/preferences.svelte';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { Chat, setChat } from '../chat/chat.svelte';
  import ChatSheet from '../chat/ChatSheet.svelte';
  import GamePicker from '../evening/GamePicker.svelte';
  import { notePlayed } from '../home/habits';
  import { greetReunion } from '../home/reunion';
  import { isPractice } from '../learning/request';
  import LobbyScreen from '../lobby/LobbyScreen.svelte';
  import Message from '../parts/Message.svelte';
  import RulesSheet from '../parts/RulesSheet.svelte';
  import { Curtain } from '../play/curtain.svelte';
  import PlayScreen from '../play/PlayScreen.svelte';
  import { allowSound } from '../play/turn-signal';
  import ScreenLobby from '../screen/ScreenLobby.svelte';
  import ScreenPlay from '../screen/ScreenPlay.svelte';
  import { joinText } from '../text';
  import { Room, setRoom } from './room.svelte';
  import type { Scene } from './staging.svelte';
  import { stayAwake } from './stay-awake';
  import Toast from './Toast.svelte';

  const { session, state, text, Board }: Scene = $props();
  const room = setRoom(
    untrack(
      () =>
        new Room(
          session,
          () => text,
          () => state,
        ),
    ),
  );
  const curtain = new Curtain(
    () => state.match,
    () => !!state.kit.about.noSecrets,
  );
  const chat = setChat(new Chat(room, curtain));
  const refused = $derived(state.refused);
  const matchId = $derived(state.match?.id);
  const game = $derived(state.lobby.game);

  onMount(() => router.replace(links.table(state.code)));
  onMount(stayAwake);
  onMount(() => greetReunion(room));

  $effect(() => {
    if (matchId) untrack(() => isPractice(state) || notePlayed(state.lobby.game));
  });

  $effect(() => {
    if (refused) untrack(() => room.explain(refused));
  });

  // A refusal can give away what a hand holds, so it must not outlast the hand on screen.
  $effect.pre(() => {
    if (curtain.viewer === null) room.toast = undefined;
  });
</script>

<svelte:document onclick={() => preferences.values.sound && allowSound()} />

{#if state.match}
  {#key matchId}
    {#if room.isScreen}
      <ScreenPlay match={state.match} {curtain} {Board} />
    {:else}
      <PlayScreen match={state.match} {curtain} {Board} />
    {/if}
  {/key}
{:else if state.lobby.match}
  <Message title={joinText.opening} busy>
    <button class="button quiet" onclick={() => router.leave(links.home)}>{joinText.cancel}</button>
  </Message>
{:else}
  {#key game}
    {#if room.isScreen}<ScreenLobby />{:else}<LobbyScreen />{/if}
  {/key}
{/if}

{#if room.sheet === 'chat' && !room.isScreen}
  <ChatSheet onclose={() => chat.close()} />
{:else if room.sheet === 'rules'}
  {#key game}<RulesSheet {game} table={state} onclose={() => (room.sheet = undefined)} />{/key}
{:else if room.sheet === 'games'}
  <GamePicker onclose={() => (room.sheet = undefined)} />
{/if}
<Toast />
