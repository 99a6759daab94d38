<!-- @component The main line, which wraps like writing, with wrong plays beneath it and the play that awaits a verdict at its end. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import Sheet from '../../widgets/Sheet.svelte';
  import CardFace from './CardFace.svelte';
  import CardRack from './CardRack.svelte';
  import type { Card } from './cards';
  import { columnsOf } from './layout';
  import type { Play, View } from './shapes';
  import type { BoardText } from './text/en/board';

  interface Props {
    view: View;
    /** The cards being tried, or only thought of. */
    trying: readonly Card[];
    /** The plays that went against the opened rule. */
    slips: readonly number[];
    nameOf: (seat: Seat) => string;
    words: BoardText;
  }

  const { view, trying, slips, nameOf, words }: Props = $props();
  const columns = $derived(columnsOf(view));
  const latest = $derived(view.plays.length - 1);
  const extent = $derived(view.plays.length + trying.length);
  let width = $state(0);
  let height = $state(0);
  let inspected = $state<number>();
  const shown = $derived(view.plays[inspected ?? -1]);

  function followPlay(scroller: HTMLElement): void {
    if (extent === 0 || width === 0 || height === 0) return;
    const lowest = scroller.querySelector<HTMLElement>('.beneath.latest');
    const end = scroller.querySelector<HTMLElement>('li:last-child')?.offsetTop;
    const below = lowest && trying.length === 0 ? lowest.offsetTop + lowest.offsetHeight + 8 : undefined;
    scroller.scrollTo({ top: below === undefined ? end : below - scroller.clientHeight });
  }
</script>

{#snippet marked({ card, mark }: Play['laid'][number])}
  <span class="laid">
    <CardFace {card} label={words.cardName(card)} />
    {#if mark}
      <span class={['mark', { prophet: mark === '!' }]} role="img" aria-label={words.layout.marks[mark]}>
        {mark === '*' ? '★' : mark}
      </span>
    {/if}
  </span>
{/snippet}

{#snippet slip(number: number | null)}
  {#if number !== null && slips.includes(number)}<span class="visually-hidden">{words.layout.slip}</span>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard can scroll only what it can reach.) -->
<section
  aria-label={words.layout.label}
  tabindex="0"
  data-testid="layout"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  {@attach followPlay}
>
  <ol>
    {#each columns as column, place (place)}
      <li>
        <div class="top">
          <div class={{ latest: column.play === latest, slip: slips.includes(column.play ?? -1) }}>
            {@render marked(column)}{@render slip(column.play)}
          </div>
        </div>
        {#each column.beneath as number (number)}
          {const play = $derived(at(view.plays, number))}
          {const standing = $derived({ latest: number === latest, slip: slips.includes(number) })}
          {#if play.noPlay}
            <button
              type="button"
              class={['beneath', 'no-play', standing]}
              aria-label={words.layout.shown(nameOf(play.seat), play.right)}
              onclick={() => (inspected = number)}
            >
              {words.layout.noPlay}
              {#if play.right}<Check size={13} strokeWidth={3} />{:else}<X size={13} strokeWidth={3} />{/if}
            </button>
          {:else}
            <div class={['beneath', 'wrong', standing]} role="group" aria-label={words.layout.wrong}>
              {#each play.laid as laid, index (index)}{@render marked(laid)}{/each}{@render slip(number)}
            </div>
          {/if}
        {/each}
      </li>
    {/each}
    {#if trying.length > 0}
      <li class="trying" aria-label={words.layout.waiting}>
        {#each trying as card, index (index)}<CardFace {card} label={words.cardName(card)} />{/each}
      </li>
    {/if}
  </ol>
</section>

{#if shown}
  <Sheet title={words.layout.shown(nameOf(shown.seat), shown.right)} onclose={() => (inspected = undefined)}>
    <CardRack cards={shown.cards} label={words.turn.shownHand(nameOf(shown.seat))} {words} />
    {#if shown.overthrew && shown.call?.card}<p>{words.layout.badPick(shown.call.card)}</p>{/if}
  </Sheet>
{/if}

<style>
  section {
    --face: var(--line-card, 34px);

    position: relative;
    min-height: 0;
    overflow: hidden auto;
    border-radius: var(--radius);
    background: var(--felt-deep);
    box-shadow: 0 0 0 1px var(--felt-line);
    scrollbar-width: thin;
    scrollbar-color: var(--felt-line) transparent;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    row-gap: 6px;
    padding: 6px;
  }

  li {
    display: grid;
    gap: 5px;
    align-content: start;
    justify-items: center;
  }

  .top {
    position: relative;
    top: 0;
    z-index: 2;
    display: grid;
    justify-content: center;
    width: 100%;
    padding: 6px 2px;
    border-block: 1px solid var(--felt-line);
    background: var(--felt);
  }

  /* The line stays in sight while its latest column of wrong plays scrolls under it. */
  ol:has(.beneath.latest) .top {
    position: sticky;
  }

  .top > div {
    border-radius: 4px;
  }

  .laid {
    position: relative;
    display: block;
  }

  .beneath {
    border-radius: 6px;
  }

  .wrong {
    --face: calc(var(--line-card, 34px) * 0.85);

    display: grid;
    gap: 1px;
    padding: 2.5px;
    background: var(--card-back);
  }

  .no-play {
    display: grid;
    place-items: center;
    width: max(var(--target), 2.75rem);
    min-height: var(--target);
    padding: 3px 4px;
    background: var(--felt-deep);
    box-shadow: inset 0 0 0 1px var(--felt-line);
    font: 600 0.6875rem / 1 var(--font-body);
  }

  .latest {
    box-shadow: 0 0 0 2px var(--brass);
    animation: land var(--glide) ease-out;
  }

  .slip {
    outline: 3px dashed var(--brass-light);
    outline-offset: 1px;
  }

  .trying {
    position: sticky;
    top: 5px;
    display: flex;
    align-self: start;
    gap: 3px;
    margin: 1px 0 0 4px;
    padding: 3px;
    border: 2px dashed var(--brass);
    border-radius: 8px;
  }

  .mark {
    position: absolute;
    top: -6px;
    right: -2px;
    z-index: 1;
    width: 1.5em;
    border-radius: 50%;
    background: var(--felt-deep);
    box-shadow: 0 0 0 1px var(--on-felt);
    font: 800 calc(var(--line-card) * 0.28) / 1.5 var(--font-body);
    text-align: center;
  }

  .mark.prophet {
    background: var(--brass);
    color: var(--on-brass);
  }

  @keyframes land {
    from {
      opacity: 0.3;
      translate: 22px -8px;
    }
  }
</style>
