<!-- @component Opens a replay over the table. Going to its own screen would cut this device off from the others. -->
<script lang="ts">
  import Lazy from '../parts/Lazy.svelte';
  import { replayText } from '../text';

  const { id }: { id: string } = $props();
  let dialog: HTMLDialogElement;
  let open = $state(false);

  function show(): void {
    open = true;
    dialog.showModal();
  }
</script>

<button class="button" onclick={show}>{replayText.title}</button>

<dialog aria-label={replayText.title} onclose={() => (open = false)} bind:this={dialog}>
  {#if open}
    <Lazy load={() => import('./Viewing.svelte')} props={{ id, onclose: () => dialog.close() }} />
  {/if}
</dialog>

<style>
  button {
    padding-inline: 8px;
  }

  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
  }
</style>
