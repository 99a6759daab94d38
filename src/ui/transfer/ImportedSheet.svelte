<!-- @component The verdict on a match's file, and what became of it. -->
<script lang="ts">
  import type { Imported } from '../../session/transfer/import';
  import Sheet from '../../widgets/Sheet.svelte';
  import { links } from '../app/routes';
  import Findings from '../fairness/Findings.svelte';
  import Seal from '../fairness/Seal.svelte';
  import { standingOf } from '../fairness/standing';
  import { headlineOf } from '../history/headline';
  import Emblem from '../parts/Emblem.svelte';
  import { fairnessText, historyText, transferText } from '../text';
  import { gameName } from '../text/chosen';

  const { imported, onclose }: { imported: Imported; onclose: () => void } = $props();
  const text = transferText.match;
  const { filing, summary, replayed } = $derived(imported);
  const standing = $derived(standingOf(summary.verdict, false));
</script>

<Sheet title={text.filings[filing]} {onclose}>
  <div class="stack">
    {#if ['longer', 'live', 'different'].includes(filing)}<p>{text.kept}</p>{/if}
    <div class="card-panel row">
      <Emblem game={summary.game} size={44} />
      <div class="grow">
        <h3>{gameName(summary.game)}</h3>
        <p class="label">{headlineOf(summary)}</p>
        <p class="hint">{historyText.date(summary.startedAt)}</p>
      </div>
    </div>
    <Seal {standing} dealt={summary.dealt} />
    <p class="hint">
      {replayed ? fairnessText.standing(standing, summary.dealt).explanation : text.otherRules}
    </p>
    <Findings verdict={summary.verdict} names={summary.players.map(({ name }) => name)} />
    <a class="button primary" href={links.match(summary.id)}>{text.see}</a>
  </div>
</Sheet>

<style>
  .row {
    padding-block: 10px;
    overflow-wrap: anywhere;
  }
</style>
