<!-- @component Makes room above the board for the coach, or for a latecomer's first look. Neither covers any of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MatchView } from '../play/match-view.svelte';
  import { getRoom } from '../table/room.svelte';
  import CoachBar from './CoachBar.svelte';
  import FirstLook from './FirstLook.svelte';
  import { loadLesson, loadPractice } from './load';
  import { isPractice } from './request';

  const { shown, children }: { shown: MatchView; children: Snippet } = $props();
  const table = getRoom().state;
  const { game } = table.lobby;
  const coaching = isPractice(table) ? Promise.all([loadPractice(game), loadLesson(game)]) : undefined;
  // Whoever makes a move has read enough, and needs the room.
  let moved = $state(false);
  $effect(() => {
    if (shown.sent) moved = true;
  });
</script>

<div class="tutor">
  <div class="beside">
    {#if coaching}
      {#await coaching then [practice, lesson]}<CoachBar {shown} {practice} {lesson} />{/await}
    {:else if !table.hosting && !moved}
      <FirstLook />
    {/if}
  </div>
  {@render children()}
</div>

<style>
  .tutor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  /* Too tall to share the screen, so the board keeps its size and lies below it. */
  .tutor:has(:global([data-testid='first-look'])) {
    grid-template-rows: max-content 100%;
    overflow-y: auto;
  }

  .beside {
    width: min(100% - 12px, 760px);
    margin-inline: auto;
  }

  .beside > :global(*) {
    margin-bottom: 2px;
  }
</style>
