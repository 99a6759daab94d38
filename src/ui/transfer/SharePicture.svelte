<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import { sharingText as text } from '../text';
  import { Sharing } from './sharing.svelte';

  const { id }: { id: string } = $props();
  const sharing = new Sharing();
</script>

<button class="button quiet" aria-disabled={sharing.busy} onclick={() => sharing.share(id, 'picture')}>
  <Share2 size={20} />{text.sharePicture}
</button>
{#if sharing.failed}<p class="error" role="alert">{text.failed}</p>{/if}
