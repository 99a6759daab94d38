<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { installer } from '../app/install.svelte';
  import { homeText, withText } from '../text/chosen';

  let explaining = $state(false);
</script>

{#if installer.offer || installer.byHand}
  <button class="button" onclick={() => (installer.offer ? installer.install() : (explaining = true))}>
    <Download size={20} />{homeText.install.button}
  </button>
{/if}

{#if explaining}
  {#await withText((code) => code.installSheet()) then { default: InstallSheet }}
    <InstallSheet onclose={() => (explaining = false)} />
  {:catch}
    <p class="error" role="alert">{homeText.loadFailed.advice}</p>
  {/await}
{/if}
