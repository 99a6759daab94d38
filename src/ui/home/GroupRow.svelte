<!-- @component A group to invite again, or to rejoin if one of them hosts the table that this device still has. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import type { Group } from '../../session/groups';
  import { links } from '../app/routes';
  import Emblem from '../parts/Emblem.svelte';
  import { groupsText as text, listNames } from '../text';
  import { gameName } from '../text/chosen';

  const { group, oninvite }: { group: Group; oninvite: (button: HTMLElement) => void } = $props();
  const names = $derived(listNames(group.names));
  const game = $derived(group.table?.game ?? group.match.game);
</script>

{#snippet words(action: string)}
  <Emblem {game} size={36} />
  <span class="grow">
    <strong>{names} · {gameName(game)}</strong>
    <span class="hint">{action}</span>
  </span>
{/snippet}

<li>
  {#if group.table && !group.table.hosting}
    <a class="row" href={links.table(group.table.code)}>
      {@render words(text.rejoin)}
    </a>
    <button
      class="button"
      aria-label={text.newTableFor(names)}
      onclick={(event) => oninvite(event.currentTarget)}
    >
      {text.newTable}
    </button>
  {:else}
    <button class="row" onclick={(event) => oninvite(event.currentTarget)}>
      {@render words(group.table ? text.reopen : text.invite)}<Share size={20} />
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
  }

  li .row {
    flex: 1 1 11rem;
    min-width: 0;
    border-radius: var(--radius);
  }

  .grow {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .button {
    margin: 5px 8px 5px 0;
    max-width: 5rem;
    padding-inline: 10px;
    font-size: 0.875rem;
  }
</style>
