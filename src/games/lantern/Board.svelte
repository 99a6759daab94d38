<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { BoardProps } from '../../widgets/board';
  import { isReplaying } from '../../widgets/replaying';
  import { getSetting } from '../../widgets/setting';
  import { saveText, storyAsText } from '../../widgets/story-export';
  import WordFrame from '../../widgets/WordFrame.svelte';
  import BardDesk from './BardDesk.svelte';
  import BarkeepDesk from './BarkeepDesk.svelte';
  import Benches from './Benches.svelte';
  import { deskOf } from './desk.svelte';
  import { excerptsOf } from './export';
  import type { Lantern } from './shapes';
  import StoryCard from './StoryCard.svelte';
  import Tale from './Tale.svelte';
  import type { Text } from './text/en';

  const props: BoardProps<Lantern, Text> = $props();
  const desk = $derived(deskOf(props));
  const { view, text, nameOf } = $derived(desk);
  const replaying = isReplaying();
  const keepsBar = $derived(view.seat === view.barkeep);
  const setting = getSetting();
  /** The tale is on the table screen. A Barkeep has no cards, and still reads closely. */
  const handFirst = $derived(
    setting() === 'hand' && view.phase !== 'over' && view.order.includes(view.seat ?? -1),
  );
  const judging = $derived(keepsBar && !replaying && view.phase === 'verdict');
  const news = $derived(
    view.news
      .slice(-3)
      .map((item) => text.announce(item, nameOf))
      .join(' '),
  );

  /** The Loose Ends that the Barkeep has picked as tied off, and for which play. */
  let picked = $state.raw<{ play?: number; ends: string[] }>({ ends: [] });
  const ties = $derived(judging && picked.play === view.aside?.number ? picked.ends : []);

  function toggle(end: string): void {
    const ends = ties.includes(end) ? ties.filter((other) => other !== end) : [...ties, end];
    picked = { play: view.aside?.number, ends };
  }

  const save = (): void => saveText('lantern', storyAsText(text.board.title, excerptsOf(view, nameOf, text)));
</script>

<WordFrame watching={view.seat === null} over={view.phase === 'over'} prose>
  <div class={['tavern', { 'hand-first': handFirst, screen: setting() === 'screen' }]}>
    <div class="benches"><Benches {desk} players={props.players} /></div>
    <div class="tale"><Tale {desk} /></div>
    <div class="wood">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <ul aria-label={text.board.looseEnds} tabindex="0">
        {#each view.looseEnds as end (end)}
          <li>
            <StoryCard
              card={end}
              name={text.board.cardName(end)}
              lifted={ties.includes(end)}
              onpick={judging ? () => toggle(end) : undefined}
            />
          </li>
        {:else}
          <li class="bare">{text.board.noLooseEnds}</li>
        {/each}
      </ul>
      {#if view.tale.length > 0}
        <button class="button icon" aria-label={text.board.save} onclick={save}>
          <Download size={20} />
        </button>
      {/if}
    </div>
    <p class="news">{news}</p>
    <div class="desk">
      {#if view.seat !== null && view.phase !== 'over'}
        {#if !keepsBar}<BardDesk {desk} large={handFirst} />{:else if !replaying}<BarkeepDesk
            {desk}
            {ties}
          />{/if}
      {/if}
    </div>
  </div>
</WordFrame>

<style>
  .tavern {
    --oak: color-mix(in srgb, var(--suit-acorns) 86%, var(--brass));

    display: grid;
    grid-template:
      'benches' auto 'tale' minmax(4em, 1fr) 'wood' auto 'news' auto 'desk' minmax(0, auto)
      / minmax(0, 1fr);
    gap: 5px;
    max-width: 46em;
    height: 100%;
    margin-inline: auto;
    padding: 0 8px max(8px, var(--foot));
  }

  .benches {
    grid-area: benches;
  }

  .tale {
    display: grid;
    grid-area: tale;
    min-height: 0;
  }

  .wood {
    display: flex;
    grid-area: wood;
    align-items: center;
    border-radius: var(--radius-small);
    background: linear-gradient(transparent calc(100% - 4px), var(--felt-well) 0), var(--oak);
    box-shadow: var(--shadow);
  }

  ul {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-height: 54px;
    padding: 5px 8px;
    overflow-x: auto;
    outline-offset: -3px;
  }

  li:not(.bare) {
    display: grid;
    flex: none;
    grid-template-columns: minmax(min-content, 8em);
  }

  .bare {
    font: italic 0.9em var(--font-display);
  }

  .news {
    grid-area: news;
    color: var(--on-felt-soft);
    font-size: 0.82em;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .desk {
    display: flex;
    flex-direction: column;
    grid-area: desk;
    gap: 6px;
    justify-content: end;
    min-height: 0;
  }

  .desk > :global(.actions) {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .desk > :global(.actions > *) {
    flex: auto;
    padding-inline: 8px;
    font-size: 0.94em;
  }

  .hand-first {
    grid-template-rows: auto minmax(4em, 1fr) auto auto minmax(0, 3fr);
  }

  @container board (min-aspect-ratio: 4 / 3) {
    .tavern {
      grid-template:
        'tale benches' auto 'tale wood' auto 'tale news' auto 'tale desk' minmax(0, 1fr)
        / minmax(0, 1fr) minmax(0, min(52%, 28em));
      column-gap: 10px;
      max-width: 68em;
    }

    .hand-first {
      grid-template:
        'benches desk' auto 'tale desk' minmax(0, 1fr)
        'wood desk' auto 'news desk' auto / minmax(0, 2fr) minmax(0, 3fr);
    }

    .screen {
      grid-template:
        'benches benches' auto 'tale tale' minmax(0, 1fr) 'wood news' auto / minmax(0, 3fr)
        minmax(0, 2fr);
      gap: 0.4em 0.8em;
      align-items: stretch;
    }

    .screen .news {
      align-self: center;
    }
  }

  .screen .desk {
    display: none;
  }
</style>
