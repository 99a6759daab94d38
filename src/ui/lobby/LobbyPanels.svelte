<!-- @component Everything that can be set at a table between matches. -->
<script lang="ts">
  import EveningPanel from '../evening/EveningPanel.svelte';
  import HousePanel from '../house/HousePanel.svelte';
  import ProposalCard from '../house/ProposalCard.svelte';
  import FirstLook from '../learning/FirstLook.svelte';
  import ScreenRows from '../screen/ScreenRows.svelte';
  import QuitButton from '../table/QuitButton.svelte';
  import { getRoom } from '../table/room.svelte';
  import HouseRules from './HouseRules.svelte';
  import People from './People.svelte';
  import StakesPanel from './StakesPanel.svelte';

  const room = getRoom();
  const { lobby, kit } = $derived(room.state);
  const proposal = $derived(lobby.house?.proposals);
</script>

{#if lobby.house?.open}
  {#key proposal}<ProposalCard proposal={lobby.house.open} />{/key}
{/if}
{#if !room.isScreen}<FirstLook />{/if}
<People />
{#if room.online}<div class="card-panel rows"><ScreenRows /></div>{/if}
<EveningPanel />
<HouseRules />
{#if Object.keys(kit.rules.options).length > 0}<HousePanel />{/if}
<StakesPanel />
<QuitButton />
