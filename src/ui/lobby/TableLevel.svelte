<!-- @component The level of all the bots, those that will fill empty seats included. -->
<script lang="ts">
  import { isGameOfSkill, tableLevel, type OfferedLevel } from '../../session/bots/levels';
  import { botsNeeded } from '../../session/lobby';
  import { getRoom } from '../table/room.svelte';
  import { botsText } from '../text';
  import LevelChoice from './LevelChoice.svelte';

  const room = getRoom();
  const { lobby, kit, hosting } = $derived(room.state);
  const usual = $derived(tableLevel(lobby, kit));
  const toCome = $derived(botsNeeded(lobby, kit) > 0);
  const levels = $derived([
    ...lobby.people.filter(({ device }) => !device).map(({ level }) => level ?? usual),
    ...(toCome ? [usual] : []),
  ]);
  const common = $derived(levels.every((level) => level === levels[0]) ? levels[0] : undefined);
</script>

{#if isGameOfSkill(kit) && hosting && levels.length > 0}
  <div class="field setting">
    <span class="label">{botsText.tableLevel}</span>
    <LevelChoice
      label={botsText.tableLevel}
      level={common}
      onchange={(level: OfferedLevel) => room.edit({ type: 'tableLevel', level })}
    />
    <p class="hint">{botsText.tableLevelHint}</p>
  </div>
{:else if isGameOfSkill(kit) && toCome}
  <p class="row"><span class="label grow">{botsText.toCome}</span> {botsText.levels[usual]}</p>
{/if}
