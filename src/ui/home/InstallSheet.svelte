<!-- @component How to install by hand, where the browser makes no offer. -->
<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { homeText } from '../text/chosen';

  const { onclose }: { onclose: () => void } = $props();
  const text = homeText.install;
</script>

<Sheet title={text.button} {onclose}>
  <ol class="stack">
    {#each text.iosSteps as step (step)}<li>{step}</li>{/each}
  </ol>
</Sheet>

<style>
  ol {
    padding-inline-start: 24px;
    list-style: decimal;
  }
</style>
