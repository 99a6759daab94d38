<!-- @component The sheet on which finished rounds can be looked at again. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from './Sheet.svelte';
  import { roundsText } from './text';

  const { onclose, children }: { onclose: () => void; children: Snippet } = $props();
</script>

<Sheet title={roundsText.past} {onclose}>
  {@render children()}
  {#snippet footer()}
    <button class="button" data-testid="dismiss" onclick={onclose}>{roundsText.back}</button>
  {/snippet}
</Sheet>

<style>
  .button {
    width: 100%;
  }
</style>
