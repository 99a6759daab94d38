<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import { onDestroy } from 'svelte';
  import { links } from '../app/routes';
  import Page from '../parts/Page.svelte';
  import { transferText as text } from '../text';
  import StepSheet from './StepSheet.svelte';
  import { Transfers } from './transfers.svelte';

  const transfers = new Transfers();
  let picker: HTMLInputElement | undefined = $state();
  onDestroy(() => transfers.close());

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Choosing the same file again is no change unless the choice is cleared.
    input.value = '';
    if (file) await transfers.open(file);
  }
</script>

<Page title={text.title} parent={links.settings}>
  <section class="stack">
    <h2 class="section-title">{text.backup.title}</h2>
    <p class="hint">{text.backup.about}</p>
    <button class="button primary" onclick={() => transfers.backUp()}>
      <Download size={20} />{text.backup.action}
    </button>
  </section>
  <section class="stack">
    <h2 class="section-title">{text.open.title}</h2>
    <p class="hint">{text.open.about}</p>
    <button class="button" onclick={() => picker?.click()}><FolderOpen size={20} />{text.open.action}</button>
    <!-- It accepts any type, since a phone greys out a file that a messenger has renamed. -->
    <input type="file" hidden bind:this={picker} onchange={({ currentTarget }) => open(currentTarget)} />
  </section>
  <section class="stack">
    <h2 class="section-title">{text.identity.title}</h2>
    <p class="hint">{text.identity.about}</p>
    <button class="button" onclick={() => transfers.warnOfMoving()}>
      <KeyRound size={20} />{text.identity.action}
    </button>
  </section>
</Page>

{#if transfers.step}<StepSheet step={transfers.step} {transfers} />{/if}

<style>
  section {
    gap: 8px;
  }
</style>
