<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import type { GameText } from '../../engine/text';
  import type { TableSession } from '../../session/state';
  import type { BoardProps } from '../../widgets/board';
  import { preferences } from '../app/preferences.svelte';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { Chat, setChat } from '../chat/chat.svelte';
  import ChatSheet from '../chat/ChatSheet.svelte';
  import { notePlayed } from '../home/habits';
  import { greetReunion } from '../home/reunion';
  import { isPractice } from '../learning/request';
  import LobbyScreen from '../lobby/LobbyScreen.svelte';
  import Message from '../parts/Message.svelte';
  import RulesSheet from '../parts/RulesSheet.svelte';
  import { Curtain } from '../play/curtain.svelte';
  import PlayScreen from '../play/PlayScreen.svelte';
  import { allowSound } from '../play/turn-signal';
  import { joinText } from '../text';
  import { Room, setRoom, type AdmittedState } from './room.svelte';
  import { stayAwake } from './stay-awake';
  import Toast from './Toast.svelte';

  interface Props {
    session: TableSession;
    state: AdmittedState;
    text: GameText;
    Board: Component<BoardProps>;
  }

  const { session, state, text, Board }: Props = $props();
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
    <PlayScreen match={state.match} {curtain} {Board} />
  {/key}
{:else if state.lobby.match}
  <Message title={joinText.opening} busy>
    <button class="button quiet" onclick={() => router.leave(links.home)}>{joinText.cancel}</button>
  </Message>
{:else}
  <LobbyScreen />
{/if}

{#if room.sheet === 'chat'}
  <ChatSheet onclose={() => chat.close()} />
{:else if room.sheet === 'rules'}
  <RulesSheet game={state.lobby.game} table={state} onclose={() => (room.sheet = undefined)} />
{/if}
<Toast />
