<!-- @component What one match paid: to whom, what for, and what a limit held back. -->
<script lang="ts">
  import type { Payment } from '../../club/winnings';
  import { ledgerText as text } from '../text';

  const { payments, named = true }: { payments: Payment[]; named?: boolean } = $props();
</script>

<ul>
  {#each payments as { member, reason, unit, amount, disregarded }, index (index)}
    <li>
      <p class="grow">
        {#if named}<strong><bdi>{member.name}</bdi></strong>{/if}
        <span class={{ hint: named }}>{text.reasons[reason]}</span>
      </p>
      <strong class={['amount', { gain: amount > 0, loss: amount < 0 }]}>{text.change(amount, unit)}</strong>
      {#each disregarded as { limit, amount: excess } (limit)}
        <p class="hint note">{text.disregarded(excess, unit, limit)}</p>
      {/each}
      {#if unit === 'awards' && amount > 0}<p class="hint note">{text.worth(amount)}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  .grow {
    min-width: min(100%, 7rem);
  }

  .amount {
    font-variant-numeric: tabular-nums;
  }

  .gain {
    color: var(--good);
  }

  .loss {
    color: var(--bad);
  }

  .note {
    flex-basis: 100%;
    font-size: 0.8125rem;
    font-style: italic;
  }
</style>
