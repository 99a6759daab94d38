<!-- @component One match's trophy and payments. The limits for a month make them depend on the whole club. -->
<script lang="ts">
  import { ledgerOf } from '../../club/ledger';
  import { counts } from '../../club/match';
  import { trophyFor } from '../../club/trophies';
  import { findGame } from '../../games/shelf';
  import { isolate } from '../text/isolate';
  import { ledgerText, trophyText } from '../text';
  import type { Club } from './load';
  import Payments from './Payments.svelte';
  import TrophyPicture from './TrophyPicture.svelte';

  const { club, id }: { club: Club; id: string } = $props();
  const match = $derived(club.matches.find((stored) => stored.id === id));
  const trophy = $derived(match && trophyFor(match, club.people, findGame));
  const entry = $derived(ledgerOf(club.matches, club.people, findGame).find((paid) => paid.match === match));
  const occasion = $derived((match && counts(match) && match.stakes?.occasion) || 'regular');
</script>

{#if trophy || entry || occasion !== 'regular'}
  <section class="card-panel stack" aria-label={ledgerText.winnings} data-testid="winnings">
    {#if trophy}
      <div class="trophy">
        <span class="niche felt"><TrophyPicture kind={trophy.kind} /></span>
        <p class="grow">
          <strong>{trophyText.takes(isolate(trophy.winner.name), trophy.kind)}</strong>
          {#if trophy.kind === 'knife'}<span class="hint">{trophyText.knife.wantsWiping}</span>{/if}
        </p>
      </div>
    {/if}
    {#if entry}<Payments payments={entry.payments} />{/if}
    {#if occasion !== 'regular'}<p class="hint">{ledgerText.unpaid[occasion]}</p>{/if}
  </section>
{/if}

<style>
  section {
    --gap: 8px;

    padding: 10px 14px;
  }

  .trophy {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  .niche {
    flex: none;
    width: 64px;
    padding: 4px;
    overflow: hidden;
    border-radius: var(--radius-small);
  }

  strong {
    display: block;
    font: 600 1.05rem / 1.2 var(--font-display);
    overflow-wrap: anywhere;
  }
</style>
