<!-- @component Tells a guest that the host has gone quiet, and what can be done about it. -->
<script lang="ts">
  import type { MatchState } from '../../session/state';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { seatsText } from '../text';
  import Notice from './Notice.svelte';

  const { match }: { match: MatchState } = $props();
  const text = seatsText.silentHost;
  const room = getRoom();
  const { vacancy, lobby, presence } = $derived(room.state);
  const gone = $derived(vacancy !== undefined || presence[lobby.host] === 'away');
  const moved = $derived(match.seats.some(({ sent }) => sent));
  let confirming = $state(false);
  let waiting = $state(false);
</script>

{#if gone && !waiting}
  <Notice>
    <p>
      <strong>{text.title(room.hostName)}</strong>
      {#if vacancy?.asksConsent}{match.dealt ? text.consentDealt : text.consent}{:else}{text.safe}{/if}
    </p>
    {#if moved}<p>{text.moveKept}</p>{/if}
    <div class="actions">
      <button class="button" onclick={() => (waiting = true)}>{seatsText.wait}</button>
      {#if vacancy?.asksConsent}
        <button class="button" onclick={() => room.attempt(room.session.consent())}>{text.agree}</button>
      {:else if vacancy?.mayTakeOver}
        <button class="button" onclick={() => (confirming = true)}>{text.takeOver.action}</button>
      {/if}
    </div>
  </Notice>
{:else if vacancy?.asksConsent || vacancy?.mayTakeOver}
  <button class="button reopen" onclick={() => (waiting = false)}>{text.reopen}</button>
{:else if moved}
  <Notice><p>{text.moveKept}</p></Notice>
{/if}

{#if confirming && vacancy?.mayTakeOver}
  <ConfirmSheet
    {...text.takeOver}
    onconfirm={() => room.attempt(room.session.takeOver())}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  .reopen {
    justify-self: center;
    box-shadow: var(--shadow);
    pointer-events: auto;
  }
</style>
