<script lang="ts">
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { homeText } from '../text/chosen';
  import { replayText } from '../text';
  import Viewing from './Viewing.svelte';

  const { id }: { id: string } = $props();
</script>

<svelte:head><title>{replayText.title} · {homeText.appName}</title></svelte:head>

<Viewing {id} onclose={() => router.leave(links.match(id))} />
