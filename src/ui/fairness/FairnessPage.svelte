<!-- @component In plain words: what the audit of one match found, what it checked, and what it can't. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { Entry } from '../../engine/log/entries';
  import { gameName } from '../text/chosen';
  import type { MatchSummary } from '../../session/records';
  import { links } from '../app/routes';
  import Page from '../parts/Page.svelte';
  import { tidingsOf } from '../seats/changes';
  import { checksText as text, fairnessText, historyText } from '../text';
  import { checksOf, factsOf, limitsOf } from './checks';
  import Report from './Report.svelte';

  const { match, log, attended }: { match: MatchSummary; log: Entry[]; attended: boolean } = $props();
  const ICONS = { passed: CircleCheck, partial: CircleDashed, failed: CircleX };
  const facts = $derived(factsOf(match, log));
  const names = $derived(match.players.map(({ name }) => name));
  const changes = $derived(tidingsOf({ ...match, seats: match.players }).map(({ line }) => line));
</script>

<Page title={fairnessText.title} parent={links.match(match.id)}>
  <section class="stack" aria-label={text.found}>
    <div>
      <h2 class="section-title">{text.found}</h2>
      <p class="hint">{gameName(match.game)} · {historyText.date(match.startedAt)}</p>
    </div>
    <Report {match} {names} dealt={match.dealt} live={false} {changes} />
    {#if log.length < match.entries && !match.verdict.problem}<p class="hint">{text.logDamaged}</p>{/if}
  </section>

  <section class="stack" aria-label={text.checked}>
    <h2 class="section-title">{text.checked}</h2>
    <ul class="card-panel rows">
      {#each checksOf(match, facts, attended) as { check, finding } (check)}
        {const Icon = $derived(ICONS[finding])}
        {const { title, detail } = $derived(text.checks[check]({ ...facts, dealt: match.dealt }))}
        <li class={finding}>
          <span class="mark"><Icon size={22} /></span>
          <div>
            <h3 class="label">{title}</h3>
            <p class="hint">{detail}</p>
            <p class="mark finding">{text.findings[finding]}</p>
          </div>
        </li>
      {/each}
    </ul>
  </section>

  <section class="stack" aria-label={text.unchecked}>
    <h2 class="section-title">{text.unchecked}</h2>
    <ul class="card-panel rows">
      {#each limitsOf(match, facts) as limit (limit)}
        {const { title, detail } = $derived(text.limits[limit](facts))}
        <li>
          <div>
            <h3 class="label">{title}</h3>
            <p class="hint">{detail}</p>
          </div>
        </li>
      {/each}
    </ul>
  </section>
</Page>

<style>
  li {
    display: flex;
    gap: 10px;
    padding: 12px 14px;
  }

  h3 {
    font-family: inherit;
    line-height: 1.375rem;
  }

  .mark {
    color: var(--ink-soft);
  }

  .passed .mark {
    color: var(--good);
  }

  .failed .mark {
    color: var(--bad);
  }

  .finding {
    margin-top: 2px;
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
