<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Sheet from '../../widgets/Sheet.svelte';
  import { installer } from '../app/install.svelte';
  import { homeText } from '../text/chosen';

  const text = homeText.install;
  let explaining = $state(false);
</script>

{#if installer.offer || installer.byHand}
  <button class="button" onclick={() => (installer.offer ? installer.install() : (explaining = true))}>
    <Download size={20} />{text.button}
  </button>
{/if}

{#if explaining}
  <Sheet title={text.button} onclose={() => (explaining = false)}>
    <ol class="stack">
      {#each text.iosSteps as step (step)}<li>{step}</li>{/each}
    </ol>
  </Sheet>
{/if}

<style>
  ol {
    padding-inline-start: 24px;
    list-style: decimal;
  }
</style>
