<!-- @component A sheet's live region, for what the page behind it announces. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { overhear } from './overhear';

  /** One step can bring its moves, the next turn and a notice. */
  const KEPT = 3;
  /** Each is an object of its own, so that equal words make a new node and are read again. */
  let lines: { words: string }[] = $state.raw([]);

  $effect(() => overhear((words) => (lines = [...untrack(() => lines), { words }].slice(-KEPT))));
</script>

<div class="visually-hidden" aria-live="polite">
  {#each lines as line (line)}<p>{line.words}</p>{/each}
</div>
