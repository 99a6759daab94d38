<!-- @component The viewer's orders, one to a row. Every order can be made here without the map. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { provinceOf, type Province } from '../provinces';
  import type { Text } from '../text/en';
  import { questionOf } from './captions';
  import ComposeBar from './ComposeBar.svelte';
  import type { Composer } from './composer.svelte';
  import type { Draft } from './draft.svelte';

  interface Props {
    draft: Draft;
    composer: Composer;
    text: Text;
  }

  const { draft, composer, text }: Props = $props();
  const words = $derived(text.board);
  const blank = $derived(
    {
      movement: words.orders.none,
      retreat: words.orders.none,
      build: words.orders.noBuild,
      removal: words.orders.kept,
    }[draft.duty.kind],
  );
  const choices = $derived(composer.step?.to ? [] : [...new Set(composer.targets.map(provinceOf))]);
  const other = $derived(composer.step?.other);
  /** The row that was opened here. A unit picked up on the map leaves the list as it is. */
  let opened = $state<Province>();

  function toggle(province: Province, open: boolean): void {
    opened = open ? undefined : province;
    if (open) composer.cancel();
    else composer.begin(province);
  }

  $effect(() => {
    if (!composer.step) opened = undefined;
  });

  /** A button that has done its work is gone, so the focus goes on to the next question, or back to its row. */
  function keepFocus(row: HTMLElement): () => void {
    async function refocus(): Promise<void> {
      await tick();
      if (row.contains(document.activeElement)) return;
      (row.querySelector<HTMLElement>('.question') ?? row.querySelector('button'))?.focus();
    }
    const onclick = (): void => void setTimeout(() => void refocus());
    row.addEventListener('click', onclick);
    return () => row.removeEventListener('click', onclick);
  }
</script>

<ul aria-label={words.orders.title}>
  {#each draft.duty.posts as { province, unit } (province)}
    {const order = $derived(draft.at(province))}
    {const piece = $derived(order?.unit ?? unit)}
    {const open = $derived(opened === province && composer.step?.post.province === province)}
    <li {@attach keepFocus}>
      <div class="line">
        <button
          type="button"
          class="post"
          aria-expanded={open}
          disabled={!draft.open}
          onclick={() => toggle(province, open)}
        >
          <span>
            <strong>{piece ? words.piece(piece) : text.placeName(province)}</strong>
            <span class={{ blank: !order }}>{order ? words.task(order) : blank}</span>
          </span>
          {#if draft.open}<ChevronDown size={18} />{/if}
        </button>
        {#if order && draft.open}
          <button
            type="button"
            class="button icon"
            aria-label={words.orders.remove(order)}
            onclick={() => draft.remove(province)}
          >
            <Trash size={18} />
          </button>
        {/if}
      </div>
      {#if open}
        <div class="choices">
          <p class="question" tabindex="-1">{questionOf(composer, draft, words)}</p>
          <ComposeBar {composer} {draft} {words} listed />
          <div class="targets">
            {#each choices as target (target)}
              <button type="button" class="button quiet" onclick={() => composer.pick(target)}>
                {target === other ? words.compose.stay(target) : text.placeName(target)}
              </button>
            {/each}
          </div>
        </div>
      {/if}
    </li>
  {/each}
</ul>
{#if draft.standing === 'changed'}
  <button type="button" class="button quiet revert" onclick={() => draft.revert()}>
    {words.orders.revert}
  </button>
{/if}

<style>
  li + li {
    border-top: 1px solid color-mix(in srgb, currentcolor 18%, transparent);
  }

  .line,
  .post {
    display: flex;
    align-items: center;
  }

  .post {
    flex: 1;
    gap: 6px;
    justify-content: space-between;
    min-height: var(--target);
    padding-block: 4px;
    line-height: 1.25;
    text-align: start;
    outline-offset: -2px;
  }

  .post:disabled {
    cursor: default;
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }

  .blank {
    font-style: italic;
    opacity: 0.85;
  }

  .choices {
    display: grid;
    gap: 6px;
    padding-bottom: 10px;
    font-size: 0.9em;
  }

  .targets {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }

  .targets .button {
    flex: 1 1 auto;
    padding-inline: 10px;
  }

  .revert {
    width: 100%;
    margin-top: 6px;
  }
</style>
