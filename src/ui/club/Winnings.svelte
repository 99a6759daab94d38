<!-- @component What a stored match awarded. The club's code and records are fetched only when this is shown. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Club } from './load';

  /** A match at a table may still be stored again, with its audit's verdict. `revision` then changes. */
  const { id, revision }: { id: string; revision?: string } = $props();
  let loaded = $state.raw<{ Panel: Component<{ club: Club; id: string }>; club: Club }>();
  const latest = $derived(`${id} ${revision ?? ''}`);

  async function load(wanted: string): Promise<void> {
    const [{ default: Panel }, { loadClub }] = await Promise.all([
      import('./MatchWinnings.svelte'),
      import('./load'),
    ]);
    const club = await loadClub();
    if (wanted === latest) loaded = { Panel, club };
  }

  // If the code can't be fetched, the result stands without it, and the club shows the same later.
  $effect(() => void load(latest).catch(() => undefined));
</script>

{#if loaded}<loaded.Panel club={loaded.club} {id} />{/if}
