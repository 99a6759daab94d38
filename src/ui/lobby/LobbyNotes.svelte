<!-- @component What everyone should know before the start: the dictionary's language, and who can know their cards. -->
<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import Tv from '@lucide/svelte/icons/tv';
  import { isScreen, keepsCardsApart } from '../../session/screens';
  import { getRoom } from '../table/room.svelte';
  import { eveningText, screenText } from '../text';

  const room = getRoom();
  const { lobby, kit } = $derived(room.state);
</script>

{#if kit.about.equipment.includes('dictionary')}
  <p><Languages size={20} />{eveningText.dictionary}</p>
{/if}
{#if isScreen(lobby, lobby.host)}
  {#if kit.rules.dealing}
    <p><ShieldCheck size={20} />{keepsCardsApart(lobby) ? screenText.cardsApart : screenText.cardsShared}</p>
  {:else if !room.isScreen}
    <p><Tv size={20} />{screenText.hosts}</p>
  {/if}
{/if}

<style>
  p {
    display: flex;
    gap: 10px;
    align-items: center;
    font-size: 0.9375rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
