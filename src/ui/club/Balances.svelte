<script lang="ts">
  import type { Balance } from '../../club/ledger';
  import { links } from '../app/routes';
  import { ledgerText as text } from '../text';

  const { balances, named }: { balances: Balance[]; named: boolean } = $props();
</script>

<!-- With large text it scrolls sideways, and one member's table has no link for the keyboard to stop at. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card-panel" role="group" aria-label={text.balances} tabindex="0">
  <table class={{ single: !named }} aria-label={text.balances}>
    <thead>
      <tr class="hint">
        {#if named}<th scope="col" class="name">{text.columns.member}</th>{/if}
        <th scope="col">{text.columns.points}</th>
        <th scope="col">{text.columns.money}</th>
        <th scope="col">{text.columns.awards}</th>
      </tr>
    </thead>
    <tbody>
      {#each balances as { member, points, money, awards } (member.id)}
        <tr>
          {#if named}
            <th scope="row" class="name">
              <a class="clip" href={links.member(member.id)}><bdi>{member.name}</bdi></a>
            </th>
          {/if}
          <td>{text.number(points)}</td>
          <td class={{ owing: money < 0 }}>{text.number(money)}</td>
          <td>
            {text.number(awards)}
            {#if awards > 0}<small>{text.swingpoints(awards)}</small>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    padding-inline: 14px;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    text-align: end;
  }

  thead th {
    padding-block: 10px 6px;
    font-weight: 400;
    overflow-wrap: normal;
    hyphens: manual;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  /* Takes whatever width the figures leave. */
  .name {
    width: 100%;
    min-width: 4rem;
    max-width: 0;
    text-align: start;
  }

  a {
    color: inherit;
    padding-block: 13px;
    text-decoration: none;
    outline-offset: -3px;
  }

  td {
    padding-inline-start: 14px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    white-space: nowrap;
  }

  th + th {
    padding-inline-start: 14px;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font: 0.75rem var(--font-body);
  }

  .owing {
    color: var(--bad);
  }

  .single {
    table-layout: fixed;
    text-align: center;

    tr {
      border: 0;
    }

    th {
      padding: 12px 0 0;
    }

    td {
      padding: 0 0 12px;
      font: 600 1.5rem var(--font-display);
      vertical-align: top;
      white-space: normal;
    }
  }
</style>
