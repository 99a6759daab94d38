<!-- @component What has just happened, beside the `CornerButton`s that say more. Long news wraps and is never cut. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, tools }: { children: Snippet; tools: Snippet } = $props();
</script>

<div class="row">
  <div class="news">{@render children()}</div>
  <div class="tools">{@render tools()}</div>
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.5em;
    align-items: center;
    justify-content: center;
  }

  .news {
    flex: 1 1 8em;
    min-width: 0;
    padding-inline-start: 0.3em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .tools {
    display: flex;
    gap: 4px;
  }
</style>
