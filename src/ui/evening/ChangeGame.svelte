<script lang="ts">
  import { getRoom } from '../table/room.svelte';
  import { eveningText } from '../text';

  const room = getRoom();
</script>

<button class="button" onclick={() => (room.sheet = 'games')}>{eveningText.change}</button>
