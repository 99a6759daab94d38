<!-- @component The coach's line. It is there all through a practice, so that the board does not jump when it speaks. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import type { Lesson, Practice } from '../../engine/lesson';
  import { isGameOfSkill } from '../../session/bots/levels';
  import type { MatchView } from '../play/match-view.svelte';
  import { getRoom } from '../table/room.svelte';
  import { learningText } from '../text';
  import { Coach } from './coach.svelte';
  import { finishPractice } from './practice-table';

  const { shown, practice, lesson }: { shown: MatchView; practice: Practice; lesson: Lesson } = $props();
  const room = getRoom();
  const text = learningText.coach;
  const coach = untrack(() => new Coach(shown, practice));
  const said = $derived(coach.offersEnd ? text.enough : coach.cue && lesson.prompts?.[coach.cue]);
  let line: HTMLElement | undefined = $state();

  /** The button that was pressed may go, and the focus must not go with it. */
  function answer(act: () => void): void {
    act();
    line?.focus();
  }
</script>

<section class={{ speaking: said }} aria-label={text.name} data-testid="coach" data-cue={coach.cue}>
  <!-- Large text scrolls, which a keyboard can do only with the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="line" tabindex="0" bind:this={line}>
    <p aria-live="polite">{said}</p>
    {#if !said}<p>{isGameOfSkill(room.state.kit) ? text.quietWithHints : text.quiet}</p>{/if}
  </div>
  {#if coach.offersEnd}
    <button class="button" onclick={() => answer(() => coach.playOn())}>{text.playOn}</button>
    <button class="button primary" onclick={() => finishPractice(room.session)}>{text.finish}</button>
  {:else if said}
    <button class="button icon" aria-label={text.gotIt} onclick={() => answer(() => coach.dismiss())}>
      <Check size={22} />
    </button>
  {/if}
</section>

<style>
  section {
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: 58px;
    padding-inline: 10px 2px;
    border: 1px solid var(--felt-line);
    border-radius: var(--radius);
    background: var(--felt-well);
    color: var(--on-felt-soft);
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  .speaking {
    --focus: var(--jade);
    border-color: var(--brass);
    background: var(--panel);
    color: var(--ink);
  }

  .line {
    flex: 1;
    min-width: 0;
    max-height: 16dvh;
    padding-block: 2px;
    overflow-y: auto;
    overflow-wrap: break-word;
  }

  .button:not(.icon) {
    max-width: 30%;
    padding-inline: 8px;
    font-size: min(1em, 18px);
  }

  .primary {
    margin-inline-end: 4px;
  }

  @media (min-width: 600px) {
    section {
      min-height: 46px;
      font-size: 0.875rem;
    }
  }

  @media (min-width: 900px) {
    section {
      font-size: 1rem;
    }
  }
</style>
