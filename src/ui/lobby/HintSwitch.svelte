<!-- @component Whether the table allows hints. A game with an option for that shows the option instead. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { allowsHints } from '../../session/bots/hints';
  import { isGameOfSkill } from '../../session/bots/levels';
  import Switch from '../parts/Switch.svelte';
  import { getRoom } from '../table/room.svelte';
  import { botsText, lobbyText } from '../text';

  const room = getRoom();
  const { lobby, kit, hosting } = $derived(room.state);
  const allowed = $derived(allowsHints(lobby, kit));
</script>

{#if isGameOfSkill(kit) && !kit.rules.hintOption}
  {#if hosting}
    <Switch
      Icon={lobby.match ? Lightbulb : undefined}
      label={botsText.hints}
      hint={botsText.hintsHint}
      checked={allowed}
      onchange={(checked: boolean) => room.edit({ type: 'hints', allowed: checked })}
    />
  {:else}
    <p class="row">
      <span class="label grow">{botsText.hints}</span>
      {allowed ? lobbyText.on : lobbyText.off}
    </p>
  {/if}
{/if}
