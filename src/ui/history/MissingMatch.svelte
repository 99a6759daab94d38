<script lang="ts">
  import { links } from '../app/routes';
  import Message from '../parts/Message.svelte';
  import { historyText as text } from '../text';
</script>

<Message {...text.missing}><a class="button primary" href={links.history}>{text.title}</a></Message>
