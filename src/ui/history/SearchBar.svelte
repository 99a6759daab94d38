<!-- @component The search field, and the filters behind a button. -->
<script lang="ts">
  import Funnel from '@lucide/svelte/icons/funnel';
  import { historyText } from '../text';
  import type { MatchList } from './list.svelte';
  import { filtersIn } from './search';

  const { list }: { list: MatchList } = $props();
  const text = historyText.search;
  const id = $props.id();
  const { query, finder } = $derived(list);
  const filters = $derived(filtersIn(query));
  let open = $state(false);
  let bar: HTMLElement;

  function toggle(): void {
    open = !open;
    void list.readAll();
  }
</script>

<!-- Enter moves the focus here, which puts a phone's keyboard away. -->
<search class="stack" tabindex="-1" bind:this={bar}>
  <div class="line">
    <input
      class="input"
      type="search"
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="search"
      aria-label={text.label}
      placeholder={text.placeholder}
      bind:value={() => query.words, (words) => list.ask({ words })}
      onfocus={() => list.readAll()}
      onkeydown={(event) => event.key === 'Enter' && !event.isComposing && bar.focus()}
    />
    <button
      class={['button', { primary: filters > 0 }]}
      aria-expanded={open}
      aria-controls={id}
      onclick={toggle}
    >
      <Funnel size={18} />{text.filter(filters)}
    </button>
  </div>
  <div class="filters" {id} hidden={!open}>
    <label class="field">
      <span class="label">{text.game}</span>
      <select class="input" bind:value={() => query.game, (game) => list.ask({ game })}>
        <option value="">{text.anyGame}</option>
        {#each finder?.games ?? [] as game (game.id)}<option value={game.id}>{game.name}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span class="label">{text.player}</span>
      <select class="input" bind:value={() => query.player, (player) => list.ask({ player })}>
        <option value="">{text.anyPlayer}</option>
        {#each finder?.players ?? [] as player (player.id)}<option value={player.id}>
            {player.name}
          </option>{/each}
      </select>
    </label>
    <label class="field">
      <span class="label">{text.from}</span>
      <input class="input" type="date" bind:value={() => query.from, (from) => list.ask({ from })} />
    </label>
    <label class="field">
      <span class="label">{text.to}</span>
      <input class="input" type="date" bind:value={() => query.to, (to) => list.ask({ to })} />
    </label>
  </div>
</search>

<style>
  .line {
    display: flex;
    gap: 8px;
  }

  button {
    flex: none;
    padding-inline: 12px;
  }

  input.input {
    padding-inline: 10px 4px;
  }

  .filters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px 8px;
  }

  @container screen (max-width: 16rem) {
    .line {
      flex-wrap: wrap;
    }

    .filters {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
