<!-- @component Tells a screen reader what the last step brought. -->
<script lang="ts">
  import { repeatInSheets } from '../../widgets/overhear';
  import type { MatchView } from './match-view.svelte';

  const { shown }: { shown: MatchView } = $props();
</script>

<!-- A new node for each step, or a screen reader would pass over words that are the same as the last. -->
<p class="visually-hidden" aria-live="polite" data-testid="announcement">
  {#key shown.match.step}
    <span {@attach () => repeatInSheets(shown.announcement)}>{shown.announcement}</span>
  {/key}
</p>
