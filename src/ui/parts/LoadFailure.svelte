<script lang="ts">
  import { links } from '../app/routes';
  import { homeText } from '../text/chosen';
  import Message from './Message.svelte';

  const text = homeText.loadFailed;

  function reloadAtHome(): void {
    location.replace(links.home);
    location.reload();
  }
</script>

<!-- Browsers remember a failed import, so only a reload really tries again. -->
<Message title={text.title} advice={text.advice}>
  <button class="button primary" onclick={() => location.reload()}>{text.retry}</button>
  <button class="button quiet" onclick={reloadAtHome}>{homeText.home}</button>
</Message>
