<script lang="ts">
  import { emblemUrl } from '../../games/emblems';

  const { game, size }: { game: string; size: number } = $props();
  const url = $derived(emblemUrl(game));
</script>

{#if url}
  <img src={url} alt="" width={size} height={size} />
{/if}
