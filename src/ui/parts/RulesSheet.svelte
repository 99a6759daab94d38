<script lang="ts">
  import type { TableState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import FullRules from '../learning/FullRules.svelte';
  import { loadPrimer } from '../learning/load';
  import PracticeButton from '../learning/PracticeButton.svelte';
  import Primer from '../learning/Primer.svelte';
  import { gameName, homeText } from '../text/chosen';

  /** `table` is the one that the reader is at, if any. */
  const { game, table, onclose }: { game: string; table?: TableState; onclose: () => void } = $props();
  // Derived apart, so that news from the table does not load and draw the sheet again.
  const shown = $derived(game);
  const loading = $derived(loadPrimer(shown));
</script>

<Sheet title={homeText.rulesOf(gameName(game))} {onclose}>
  <article class="stack">
    {#await loading}
      <p class="hint" role="status">{homeText.loading}</p>
    {:then primer}
      <Primer {primer} />
      {#if primer.lesson.prompts}<PracticeButton {game} {table} />{/if}
      <FullRules rules={primer.text.rules} />
    {:catch}
      <p role="alert">{homeText.loadFailed.advice}</p>
      <button class="button primary" onclick={() => location.reload()}>{homeText.loadFailed.retry}</button>
    {/await}
  </article>
</Sheet>

<style>
  article {
    --gap: 10px;
    min-height: 60dvh;
  }
</style>
