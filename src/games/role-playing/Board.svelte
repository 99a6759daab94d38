<script lang="ts">
  import BookMarked from '@lucide/svelte/icons/book-marked';
  import type { Seat } from '../../engine/game';
  import { entryAt } from '../../equipment/chronicle';
  import type { BoardProps } from '../../widgets/board';

  import Story from '../../widgets/Story.svelte';
  import WordFrame from '../../widgets/WordFrame.svelte';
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

  let story = $state<{ show: (index: number) => Promise<void>; showEnd: () => Promise<void> }>();
  let sheet: Seat | 'journal' | undefined = $state();

  function turnTo(index: number): void {
    sheet = undefined;
    void story?.show(index);
  }
</script>

<WordFrame watching={viewer === null} over={view.over} prose>
  <div class={['campaign', { writing: desk.writing }]}>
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
    {#if desk.writing}<div class="pen"><Pen onsent={() => story?.showEnd()} /></div>{/if}
  </div>
</WordFrame>

{#if sheet === 'journal'}
  <Journal onturn={turnTo} onclose={() => (sheet = undefined)} />
{:else if sheet !== undefined}
  <MemberSheet seat={sheet} onclose={() => (sheet = undefined)} />
{/if}

<style>
  .campaign {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
    max-width: 48em;
    height: 100%;
    margin-inline: auto;
    padding: 0 8px max(8px, var(--foot));
  }

  .writing {
    padding-bottom: 2px;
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

  /* With the keyboard up, the story needs the room more than the cast does. */
  @container (max-height: 330px) and (max-width: 559px) {
    .company {
      height: 0;
      overflow: hidden;
    }
  }

  @container (min-width: 560px) and (max-height: 420px) {
    .writing {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 340px;
      max-width: none;
      padding-bottom: 8px;
    }

    .writing > :global(.story) {
      grid-area: 1 / 1 / 3;
    }

    .pen {
      align-self: end;
      max-height: 100%;
      overflow-y: auto;
    }
  }
</style>
