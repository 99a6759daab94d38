<!-- @component Shows in the header that the stakes are not the usual ones. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Swords from '@lucide/svelte/icons/swords';
  import Ticket from '@lucide/svelte/icons/ticket';
  import type { Stakes } from '../../engine/stakes';
  import { stakesText, tableRulesText } from '../text';

  const { stakes, onclick }: { stakes: Stakes; onclick: () => void } = $props();
  const gist = $derived(stakesText.gist(stakes));
  const Icon = $derived(stakes.occasion !== 'regular' ? Ticket : stakes.duel ? Swords : Coins);
</script>

{#if gist}
  <button class="button icon" title={gist} aria-label={tableRulesText.stakesAre(gist)} {onclick}>
    <Icon size={22} />
  </button>
{/if}

<style>
  .button.icon {
    color: var(--brass);
  }
</style>
