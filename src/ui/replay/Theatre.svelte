<!-- @component A replay that fills the screen. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { untrack } from 'svelte';
  import { at } from '../../engine/lists';
  import Sheet from '../../widgets/Sheet.svelte';
  import { arrive } from '../parts/arrive';
  import { homeText } from '../text/chosen';
  import { replayText as text } from '../text';
  import Controls from './Controls.svelte';
  import { answerKey } from './keys';
  import type { Showing } from './load';
  import MoveList from './MoveList.svelte';
  import { Projector } from './projector.svelte';
  import Stage from './Stage.svelte';

  const { showing, title, onclose }: { showing: Showing; title: string; onclose: () => void } = $props();
  const projector = untrack(() => new Projector(showing));
  const { sitters } = $derived(at(showing.reel.stills, projector.last));
  let screen: HTMLElement;
  let listing = $state(false);

  function openList(): void {
    projector.playing = false;
    listing = true;
  }
</script>

<svelte:window onkeydown={(event: KeyboardEvent) => answerKey(event, screen, projector)} />

<div class="theatre felt" data-testid="replay" data-step={projector.step} bind:this={screen}>
  <header>
    <button class="button icon" aria-label={homeText.back} onclick={onclose}><ArrowLeft size={22} /></button>
    <h1 class="grow clip" {@attach arrive}>{title}</h1>
    <select aria-label={text.viewpoint.label} bind:value={projector.viewpoint}>
      {#if showing.reel.hasSecrets}<option value="open">{text.viewpoint.open}</option>{/if}
      <option value="watcher">{text.viewpoint.watcher}</option>
      {#each sitters as { name }, seat (seat)}<option value={seat}>{text.viewpoint.seat(name)}</option>{/each}
    </select>
    <button class="button icon" aria-label={text.moves} onclick={openList}><ListOrdered size={22} /></button>
  </header>
  {#key [projector.cuts, projector.viewpoint, projector.viewer].join()}
    <Stage {projector} />
  {/key}
  <Controls {projector} />
</div>

{#if listing}
  <Sheet title={text.moves} onclose={() => (listing = false)}>
    <div class="list"><MoveList {projector} onpick={() => (listing = false)} /></div>
  </Sheet>
{/if}

<style>
  .theatre {
    container: theatre / inline-size;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: clip;
  }

  :global(html:has(.theatre)) {
    overflow: hidden;
    overscroll-behavior: none;
  }

  header {
    display: flex;
    align-items: center;
    padding-inline: 2px;
  }

  h1 {
    padding: 4px 6px 4px 0;
    font-size: 1.05rem;
  }

  /* The whole height takes a tap, though the pill is drawn smaller. */
  select {
    max-width: 40%;
    height: max(var(--target), 2rem);
    padding-inline: 8px 2px;
    border: solid transparent;
    border-width: 5px 0;
    border-radius: 12px / 17px;
    outline-offset: -4px;
    background: var(--felt-well) padding-box;
    font-weight: 600;
    text-overflow: ellipsis;
    cursor: pointer;
  }

  option {
    background: var(--panel);
    color: var(--ink);
  }

  @container theatre (max-width: 16rem) {
    header {
      flex-wrap: wrap;
    }

    h1 {
      flex-basis: calc(100% - var(--target));
    }

    select {
      flex: 1;
      max-width: calc(100% - var(--target));
    }
  }

  .list {
    display: grid;
    height: 66dvh;
    margin: 0 -10px -10px;
  }
</style>
