<!-- @component A card over the top of the board. One with no buttons lets taps through. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { repeatInSheets } from '../../widgets/overhear';

  const { children }: { children: Snippet } = $props();
</script>

<div
  class="card-panel stack"
  role="status"
  data-testid="notice"
  {@attach (notice: HTMLElement) => repeatInSheets(notice.textContent)}
>
  {@render children()}
</div>

<style>
  div {
    --gap: 6px;
    padding: 8px 10px;
    border-color: var(--brass);
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }

  div:has(:global(button)) {
    pointer-events: auto;
  }
</style>
