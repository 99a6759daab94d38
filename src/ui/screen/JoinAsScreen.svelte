<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { screenText } from '../text';

  const { onclick }: { onclick: () => void } = $props();
</script>

<button type="button" class="button quiet" {onclick}><Tv size={20} />{screenText.use}</button>
