<script lang="ts">
  import BookMarked from '@lucide/svelte/icons/book-marked';
  import type { Seat } from '../../engine/game';
  import { entryAt } from '../../equipment/chronicle';
  import type { BoardProps } from '../../widgets/board';
  import { isReplaying } from '../../widgets/replaying';
  import Story from '../../widgets/Story.svelte';
  import Cast from './Cast.svelte';
  import { Desk, setDesk } from './desk.svelte';
  import Journal from './Journal.svelte';
  import MemberSheet from './MemberSheet.svelte';
  import Pen from './Pen.svelte';
  import type { RolePlaying } from './shapes';
  import StoryEntry from './StoryEntry.svelte';
  import type { Text } from './text/en';

  const props: BoardProps<RolePlaying, Text> = $props();
  const { view, viewer, text } = $derived(props);
  const desk = setDesk(new Desk(() => props));
  const replaying = isReplaying();
  let story = $state<{ show: (index: number) => Promise<void>; showEnd: () => Promise<void> }>();
  let sheet: Seat | 'journal' | undefined = $state();

  function turnTo(index: number): void {
    sheet = undefined;
    void story?.show(index);
  }
</script>

<div class="frame">
  <div class="campaign">
    <div class="company">
      <Cast onopen={(seat: Seat) => (sheet = seat)} />
      <button class="button quiet" aria-label={text.journal.title} onclick={() => (sheet = 'journal')}>
        <BookMarked size={20} />
      </button>
    </div>
    <Story
      bind:this={story}
      label={text.story}
      length={view.story.length}
      blank={viewer === view.master ? text.blank.master : text.blank.others}
    >
      {#snippet entry(index: number)}<StoryEntry entry={entryAt(view.story, index)} />{/snippet}
    </Story>
    <!-- Behind the curtain its place is kept, so that the end of the story stays in sight. -->
    <div class={['pen', { veiled: viewer === null && !view.over }]}>
      {#if desk.writing && !replaying}<Pen onsent={() => story?.showEnd()} />{/if}
    </div>
  </div>
</div>

{#if sheet === 'journal'}
  <Journal onturn={turnTo} onclose={() => (sheet = undefined)} />
{:else if sheet !== undefined}
  <MemberSheet seat={sheet} onclose={() => (sheet = undefined)} />
{/if}

<style>
  .frame {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .campaign {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    max-width: 820px;
    height: 100%;
    margin-inline: auto;
    padding: 0 8px 2px;
  }

  .company {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .company > button {
    flex: none;
    padding: 0;
  }

  .veiled {
    min-height: calc(140px * var(--overhang));
  }

  /* With the keyboard up, the story needs the room more than the cast does. */
  @container (max-height: 330px) and (max-width: 559px) {
    .company {
      height: 0;
      overflow: hidden;
    }
  }

  @container (min-width: 560px) and (max-height: 420px) {
    .campaign {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 340px;
      max-width: none;
      padding-bottom: 8px;
    }

    .campaign > :global(.story) {
      grid-area: 1 / 1 / 3;
    }

    .pen {
      align-self: end;
      max-height: 100%;
      overflow-y: auto;
    }
  }
</style>
