<!-- @component The audience, each lit once their vote is in. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Leaf from '@lucide/svelte/icons/leaf';
  import type { Player } from '../../widgets/board';
  import type { View } from './shapes';
  import type { Text } from './text/en';

  const { view, players, text }: { view: View; players: Player[]; text: Text } = $props();
  const audience = $derived(
    players.filter(({ seat, role }) => role !== 'player' && !view.out.includes(seat)),
  );
</script>

<ul aria-label={text.audience}>
  {#each audience as { seat, name, role, sealed } (seat)}
    <li class={{ sealed }}>
      {#if role === 'judge'}<Leaf size="0.88em" role="img" aria-label={text.laureate} />{/if}
      <bdi>{name}</bdi>
      {#if role === 'judge'}{text.twice}{/if}
      {#if sealed}<Check size="0.88em" role="img" aria-label={text.hasVoted} />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 4px;
    justify-content: center;
    font-size: 0.8125em;
  }

  li {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 0.25em 0.8em;
    overflow-wrap: anywhere;
    border-radius: 12px 12px 4px 4px;
    background: var(--card-back);
  }

  .sealed {
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
