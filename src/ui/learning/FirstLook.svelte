<!-- @component The picture and three lines, the first time that this device comes to a game's table. -->
<script lang="ts">
  import { getRoom } from '../table/room.svelte';
  import { learningText as text } from '../text';
  import { loadPrimer } from './load';
  import { meet } from './memory';
  import Primer from './Primer.svelte';
  import { isPractice } from './request';

  const room = getRoom();
  const titleId = $props.id();
  const game = $derived(room.state.lobby.game);
  // Nobody stands by a table screen to put it away.
  const wanted = $derived(!room.isScreen && !isPractice(room.state));
  let loading = $derived(wanted && meet(game) ? loadPrimer(game).catch(() => undefined) : undefined);

  function dismiss(): void {
    loading = undefined;
    // To the button that brings it back.
    document.querySelector<HTMLElement>('[data-opens="rules"]')?.focus();
  }
</script>

{#await loading then primer}
  {#if primer}
    <section class="card-panel" aria-labelledby={titleId} data-testid="first-look">
      <div class="bar">
        <h2 id={titleId} class="section-title">{text.firstLook}</h2>
        <button class="button" onclick={dismiss}>{text.coach.gotIt}</button>
      </div>
      <Primer {primer} />
      <button class="button" onclick={() => (room.sheet = 'rules')}>{text.learnMore}</button>
    </section>
  {/if}
{/await}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 8px;
  }
</style>
