<!-- @component The whole verdict on a match, with the hashes behind a tap. -->
<script lang="ts">
  import type { Verdict } from '../../engine/log/verdict';
  import { fairnessText as text } from '../text';
  import Findings from './Findings.svelte';
  import Seal from './Seal.svelte';
  import { standingOf } from './standing';

  interface Props {
    match: { id: string; verdict: Verdict; entries: number; head?: string };
    names: string[];
    dealt: boolean;
    live: boolean;
    /** A sentence for each change of host or seat. */
    changes?: string[];
  }

  const { match, names, dealt, live, changes = [] }: Props = $props();
  const standing = $derived(standingOf(match.verdict, live));
</script>

<div class="card-panel stack">
  <Seal {standing} {dealt} />
  <p>{text.standing(standing, dealt).explanation}</p>
  <Findings verdict={match.verdict} {names} />
  {#if changes.length > 0}
    <h3>{text.changes}</h3>
    <ol class="hint" aria-label={text.changes}>
      {#each changes as line, index (index)}<li>{line}</li>{/each}
    </ol>
  {/if}
  <details>
    <summary>{text.details}</summary>
    <dl class="hint">
      <dt>{text.checked(dealt)}</dt>
      <dd>{match.verdict.hands}</dd>
      <dt>{text.entries}</dt>
      <dd>{match.entries}</dd>
      <dt>{text.matchId}</dt>
      <dd><code>{match.id}</code></dd>
      {#if match.head}
        <dt>{text.head}</dt>
        <dd><code>{match.head}</code><br />{text.headHint}</dd>
      {/if}
    </dl>
    {#if dealt}<p class="hint">{text.limit}</p>{/if}
  </details>
</div>

<style>
  .card-panel {
    gap: 8px;
    padding: 14px 14px 4px;
  }

  h3 {
    font-size: 1rem;
  }

  li + li {
    margin-top: 4px;
  }

  dt {
    color: var(--ink);
    font-weight: 600;
  }

  dd,
  details p {
    margin-bottom: 10px;
  }
</style>
