<!-- @component The tally in a lobby, where the host can clear it. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { eveningText } from '../text';
  import EveningTally from './EveningTally.svelte';

  const text = eveningText.reset;
  const room = getRoom();
  let asking = $state(false);
</script>

<EveningTally>
  {#if room.state.hosting}
    <button class="row label" onclick={() => (asking = true)}><RotateCcw size={20} />{text.action}</button>
  {/if}
</EveningTally>

{#if asking}
  <ConfirmSheet
    {...text}
    onconfirm={() => room.edit({ type: 'newEvening' })}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  button {
    border-top: 1px solid var(--line);
    outline-offset: -3px;
  }
</style>
