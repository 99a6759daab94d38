<!-- @component Leaves the table for good, after asking if that affects anyone else. -->
<script lang="ts">
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { lobbyText } from '../text/lobby.en';
  import { getRoom } from './room.svelte';

  const room = getRoom();
  const text = $derived(room.state.hosting ? lobbyText.close : lobbyText.leave);
  let asking = $state(false);
</script>

<button class="button danger" onclick={() => (room.online ? (asking = true) : room.quit())}>
  {text.action}
</button>

{#if asking}
  <ConfirmSheet {...text} onconfirm={() => room.quit()} onclose={() => (asking = false)} />
{/if}
