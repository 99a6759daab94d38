<!-- @component A stored match as a picture, as text, or as a file that can be audited. -->
<script lang="ts">
  import FileCheck from '@lucide/svelte/icons/file-check';
  import Image from '@lucide/svelte/icons/image';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { sharingText as text } from '../text';
  import { Sharing } from './sharing.svelte';

  const { id }: { id: string } = $props();
  const sharing = new Sharing();
  const KINDS = [
    { kind: 'picture', Icon: Image },
    { kind: 'log', Icon: ScrollText },
    { kind: 'file', Icon: FileCheck },
  ] as const;
</script>

<section class="stack" aria-label={text.title}>
  <h2 class="section-title">{text.title}</h2>
  <div class="kinds">
    {#each KINDS as { kind, Icon } (kind)}
      <button class="button" aria-disabled={sharing.busy} onclick={() => sharing.share(id, kind)}>
        <Icon size={22} />{text.kinds[kind]}
      </button>
    {/each}
  </div>
  {#if sharing.failed}
    <p class="error" role="alert">{text.failed}</p>
  {:else}
    <p class="hint">{text.hint}</p>
  {/if}
</section>

<style>
  .kinds {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }

  .button {
    flex-direction: column;
    gap: 6px;
    padding: 10px 4px;
    font-size: 0.9375rem;
  }
</style>
