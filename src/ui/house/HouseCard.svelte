<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { usableOptions } from '../../engine/options';
  import { loadKit } from '../../games/load';
  import { loadText } from '../text/game';
  import { findGame } from '../../games/shelf';
  import type { HouseGame } from '../../session/house/schemas';
  import Emblem from '../parts/Emblem.svelte';
  import { gameName, homeText } from '../text/chosen';
  import { houseText } from '../text';
  import SettingList from './SettingList.svelte';
  import { settingsOf, type Setting } from './settings';

  interface Props {
    house: HouseGame;
    title: string;
    onopen: (online: boolean) => void;
    onremove: () => void;
  }

  const { house, title, onopen, onremove }: Props = $props();
  const text = houseText.shelf;
  const titleId = $props.id();

  /** Holds the stored options against this version's rules. */
  async function examine({ game, options }: HouseGame): Promise<{ settings: Setting[]; problem?: string }> {
    const kit = await loadKit(game);
    if (!kit) return { settings: settingsOf(options, {}, {}), problem: text.noGame };
    const words = (await loadText(game)).options;
    const labels = usableOptions(kit.rules, options).refused.map((name) => words[name]?.label ?? name);
    const settings = settingsOf(options, kit.rules.options, words);
    return labels.length > 0 ? { settings, problem: text.refused(labels) } : { settings };
  }
</script>

<article class="card-panel" aria-labelledby={titleId}>
  <header>
    <Emblem game={house.game} size={52} />
    <div class="grow">
      <h3 id={titleId}><bdi>{title}</bdi></h3>
      <p class="hint">{gameName(house.game)}</p>
      <p class="hint">{text.origin(house.by, house.keptAt)}</p>
    </div>
    <button class="button icon" aria-label={text.remove(title)} onclick={onremove}>
      <Trash size={20} />
    </button>
  </header>
  <div class="grow">
    {#await examine(house) then { settings, problem }}
      <SettingList {settings} />
      {#if problem}<p class="error">{problem}</p>{/if}
    {:catch}
      <p class="error">{text.unchecked}</p>
    {/await}
  </div>
  {#if findGame(house.game)}
    <div class="actions">
      <button class="button primary" onclick={() => onopen(true)}>{homeText.host}</button>
      <button class="button" onclick={() => onopen(false)}>{homeText.playHere}</button>
    </div>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 12px;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  h3 {
    font-size: 1.25rem;
  }

  .icon {
    margin-inline: -12px -4px;
    color: var(--ink-soft);
  }

  .actions {
    font-size: 0.9375rem;
  }
</style>
