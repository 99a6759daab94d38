<!-- @component A story of any length on paper. It draws only what is near the screen, and follows the end while the reader is there. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { tick, type Snippet } from 'svelte';
  import { range } from '../engine/lists';
  import { PAGE, StoryPages } from './story-pages';
  import { storyText } from './text';

  interface Props {
    label: string;
    length: number;
    /** Draws the entry with this index. */
    entry: Snippet<[number]>;
    /** Shown until there is an entry. */
    blank: string;
  }

  const { label, length, entry, blank }: Props = $props();
  /** In pixels: how far beyond the screen is drawn, and how near the end counts as being there. */
  const AHEAD = 700;
  const NEAR = 24;

  const pages = new StoryPages();
  const count = $derived(Math.ceil(length / PAGE));
  let scroller: HTMLElement | null = null;
  let following = $state(true);
  let lastTop = 0;
  /** The top of the screen, and its height. Each is a new object, since measuring moves the pages too. */
  let screen = $state.raw({ top: 0, height: 0 });
  const drawn = $derived.by(() => {
    const top = following ? pages.topOf(count) - screen.height : screen.top;
    const first = pages.pageAt(top - AHEAD, count);
    const end = Math.min(count, pages.pageAt(top + screen.height + AHEAD, count) + 1);
    return { first, end, above: pages.topOf(first), below: pages.topOf(count) - pages.topOf(end) };
  });

  function scrollTo(top: number): void {
    if (!scroller) return;
    scroller.scrollTop = top;
    lastTop = scroller.scrollTop;
  }

  function onscroll(): void {
    // The browser may still report a scroll of a story that has just been taken away.
    if (!scroller) return;
    const { scrollTop: top, scrollHeight, clientHeight: height } = scroller;
    // A story that grows under the reader has not been scrolled away from.
    following = scrollHeight - top - height < NEAR || (following && top >= lastTop);
    lastTop = top;
    screen = { top, height };
  }

  let frame = 0;
  // Safari has no scroll anchoring, so the reader's place is kept here when a page above it changes height.
  const observer = new ResizeObserver((changes) => {
    if (!scroller) return;
    const reading = pages.pageAt(lastTop, count);
    let shift = 0;
    for (const { target } of changes) {
      if (target === scroller || !(target instanceof HTMLElement)) continue;
      const page = Number(target.dataset.page);
      const growth = pages.measure(page, target.getBoundingClientRect().height);
      if (page < reading) shift += growth;
    }
    if (following) scrollTo(scroller.scrollHeight);
    else if (shift !== 0) scrollTo(scroller.scrollTop + shift);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(onscroll);
  });
  $effect(() => () => cancelAnimationFrame(frame));

  function observed(element: HTMLElement): () => void {
    observer.observe(element);
    return () => observer.unobserve(element);
  }

  export async function showEnd(): Promise<void> {
    following = true;
    await tick();
    scrollTo(scroller?.scrollHeight ?? 0);
  }

  export async function show(index: number): Promise<void> {
    following = false;
    scrollTo(pages.topOf(Math.floor(index / PAGE)));
    screen = { top: lastTop, height: screen.height };
    await tick();
    scrollTo(scroller?.querySelector<HTMLElement>(`[data-entry="${index}"]`)?.offsetTop ?? lastTop);
  }
</script>

<div class="story">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <section aria-label={label} tabindex="0" bind:this={scroller} {onscroll} {@attach observed}>
    {#if length === 0}<p class="blank">{blank}</p>{/if}
    <div style:height="{drawn.above}px"></div>
    {#each range(drawn.end - drawn.first).map((offset) => drawn.first + offset) as page (page)}
      <div data-page={page} {@attach observed}>
        {#each { length: Math.min(PAGE, length - page * PAGE) }, place (place)}
          <div class="entry" data-entry={page * PAGE + place}>{@render entry(page * PAGE + place)}</div>
        {/each}
      </div>
    {/each}
    <div style:height="{drawn.below}px"></div>
  </section>
  {#if !following}
    <button class="button primary" aria-label={storyText.toEnd} onclick={showEnd}>
      <ArrowDown size={20} />
    </button>
  {/if}
</div>

<style>
  .story {
    --focus: var(--jade);
    position: relative;
    min-height: 0;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--felt-line),
      var(--shadow);
    color: var(--ink);
  }

  section {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    border-radius: inherit;
    outline-offset: -3px;
  }

  .entry {
    max-width: 42em;
    margin-inline: auto;
    padding: 0.45em min(0.9em, 4%);
  }

  .blank {
    display: grid;
    place-items: center;
    min-height: 100%;
    padding: 12px 8%;
    overflow-wrap: anywhere;
    color: var(--ink-soft);
    font: 1.1em/1.4 var(--font-display);
    text-align: center;
  }

  button {
    position: absolute;
    inset: auto 10px 10px auto;
    padding: 0;
    border-radius: 50%;
  }
</style>
