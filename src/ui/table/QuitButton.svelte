<!-- @component Leaves the table for good, after asking if that affects anyone else. -->
<script lang="ts">
  import { isLive } from '../fairness/standing';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { canHost } from '../seats/choices';
  import { lobbyText } from '../text';
  import { getRoom } from './room.svelte';

  const room = getRoom();
  const text = $derived.by(() => {
    const { hosting, match } = room.state;
    if (!match || !isLive(match)) return hosting ? lobbyText.close : lobbyText.leave;
    if (hosting && !match.seats.some(canHost)) return lobbyText.close;
    const seated = match.seats.some(({ mine, control }) => mine && control !== 'left');
    const detail = seated ? lobbyText.leaveMatch(room.text.leaving) : lobbyText.leaveWatching;
    return { ...lobbyText.leave, detail: hosting ? `${detail} ${lobbyText.leaveHosting}` : detail };
  });
  let asking = $state(false);
</script>

<button class="button danger" onclick={() => (room.online ? (asking = true) : room.quit())}>
  {text.action}
</button>

{#if asking}
  <ConfirmSheet {...text} onconfirm={() => room.quit()} onclose={() => (asking = false)} />
{/if}
