<!-- @component The club's points, A$ and FairPlay Awards, or one member's. -->
<script lang="ts">
  import { balancesOf, entriesFor, ledgerOf } from '../../club/ledger';
  import { timeOf } from '../../club/match';
  import { findGame } from '../../games/shelf';
  import { gameName } from '../text/chosen';
  import { links } from '../app/routes';
  import Emblem from '../parts/Emblem.svelte';
  import { ledgerText as text } from '../text';
  import Balances from './Balances.svelte';
  import type { Club } from './load';
  import Payments from './Payments.svelte';

  const { club, member }: { club: Club; member?: string } = $props();
  const PAGE = 20;
  /** A member's page goes on below the ledger. */
  const FIRST_ON_A_MEMBERS_PAGE = 3;
  const ledger = $derived(ledgerOf(club.matches, club.people, findGame));
  const entries = $derived(member ? entriesFor(ledger, member) : ledger);
  let shown = $derived(member ? FIRST_ON_A_MEMBERS_PAGE : PAGE);
</script>

{#if !member || entries.length > 0}
  <section class="stack" aria-label={text.title} data-testid="ledger">
    {#if entries.length === 0}
      <h2 class="section-title">{text.empty.title}</h2>
      <p class="hint">{text.empty.advice}</p>
    {:else}
      {#if member}<h2 class="section-title">{text.title}</h2>{/if}
      <Balances balances={balancesOf(entries)} named={!member} />
    {/if}
    {#if !member}
      <details open={entries.length === 0}>
        <summary>{text.guide.title}</summary>
        <div class="stack hint">
          {#each text.guide.paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
        </div>
      </details>
    {/if}
    <ol class="stack">
      {#each entries.slice(0, shown) as { match, payments } (match.id)}
        <li class="card-panel">
          <a class="row" href={links.match(match.id)}>
            <Emblem game={match.game} size={28} />
            <strong class="grow clip">{gameName(match.game)}</strong>
            <span class="hint">{text.date(timeOf(match))}</span>
          </a>
          <div class="payments"><Payments {payments} named={!member} /></div>
        </li>
      {/each}
    </ol>
    {#if entries.length > shown}
      <button class="button" onclick={() => (shown += PAGE)}>{text.earlier}</button>
    {/if}
  </section>
{/if}

<style>
  .row {
    min-height: var(--target);
    border-bottom: 1px solid var(--line);
  }

  .payments {
    padding: 10px 14px;
  }
</style>
