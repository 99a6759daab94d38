<!-- @component The game's options, the pace and the lock. Only the host can change them. -->
<script lang="ts">
  import { allowance, PACES, type Pace } from '../../engine/pace';
  import Choice from '../parts/Choice.svelte';
  import Switch from '../parts/Switch.svelte';
  import { getRoom } from '../table/room.svelte';
  import { lobbyText } from '../text';
  import HintSwitch from './HintSwitch.svelte';
  import OptionRow from './OptionRow.svelte';
  import TableLevel from './TableLevel.svelte';

  const room = getRoom();
  const { lobby, kit, hosting } = $derived(room.state);
  const times = $derived(
    lobby.pace === 'none'
      ? lobbyText.noClock
      : lobbyText.clock(allowance(lobby.pace, undefined), allowance(lobby.pace, 'long')),
  );
</script>

<section class="stack">
  <h2 class="section-title">{lobbyText.houseRules}</h2>
  <div class="card-panel rows">
    <TableLevel />
    {#each Object.entries(kit.rules.options) as [name, field] (name)}
      <OptionRow {name} {field} value={lobby.options[name] ?? field.initial} />
    {/each}
    {#if !kit.rules.pace}
      <div class="field setting">
        <p class="pace">
          <span class="label">{lobbyText.pace}</span>
          {#if !hosting}{lobbyText.paces[lobby.pace]}{/if}
        </p>
        {#if hosting}
          <Choice
            label={lobbyText.pace}
            values={PACES}
            value={lobby.pace}
            nameOf={(pace: Pace) => lobbyText.paces[pace]}
            onchange={(pace: Pace) => room.edit({ type: 'pace', pace })}
          />
        {/if}
        <p class="hint">{times}</p>
      </div>
    {/if}
    <HintSwitch />
    {#if hosting && room.online}
      <Switch
        label={lobbyText.lock}
        hint={lobbyText.lockHint}
        checked={lobby.locked}
        onchange={(locked: boolean) => room.edit({ type: 'lock', locked })}
      />
    {:else if lobby.locked}
      <p class="row">{lobbyText.locked}</p>
    {/if}
  </div>
</section>

<style>
  section {
    gap: 10px;
  }

  .pace {
    display: flex;
    justify-content: space-between;
  }
</style>
