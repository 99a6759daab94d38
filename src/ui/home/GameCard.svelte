<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Star from '@lucide/svelte/icons/star';
  import type { About } from '../../engine/kit';
  import type { AboutText } from '../../engine/text';
  import { preferences } from '../app/preferences.svelte';
  import Emblem from '../parts/Emblem.svelte';
  import { homeText } from '../text/chosen';
  import { groupSizes } from './fitting';
  import { toggleFavourite } from './habits';

  interface Props {
    game: About & AboutText;
    /** How many would make up the party's numbers. */
    bots: number;
    onopen: (online: boolean) => void;
    onrules: () => void;
  }

  const { game, bots, onopen, onrules }: Props = $props();
  const text = homeText.choosing;
  const titleId = $props.id();
  const favourite = $derived(preferences.values.favourites.includes(game.id));
  const tags = $derived(
    [
      preferences.values.recent.includes(game.id) && text.recent,
      bots > 0 && text.withBots(bots),
      game.equipment.includes('dictionary') && text.english,
    ].filter(Boolean),
  );
</script>

<article class={['card-panel', { favourite }]} aria-labelledby={titleId}>
  <header>
    <Emblem game={game.id} size={44} />
    <div class="grow">
      <h3 id={titleId}>{game.name}</h3>
      <p class="hint">{homeText.players(...groupSizes(game))} · {homeText.minutes(game.minutes)}</p>
    </div>
    <button
      class="button icon star"
      aria-label={text.favourite(game.name)}
      aria-pressed={favourite}
      onclick={() => toggleFavourite(game.id)}
    >
      <Star size={22} />
    </button>
  </header>
  <p class="blurb">
    {game.blurb}
    {#each tags as tag (tag)}<span class="tag">{tag}</span>{/each}
  </p>
  <div class="actions">
    <button class="button primary" onclick={() => onopen(true)}>{homeText.host}</button>
    <button class="button" onclick={() => onopen(false)}>{homeText.playHere}</button>
    <button class="button icon" aria-label={homeText.rulesOf(game.name)} onclick={onrules}>
      <BookOpen size={22} />
    </button>
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 10px 4px 10px 12px;
    box-shadow: 0 2px 8px rgb(0 0 0 / 5%);
    overflow-wrap: anywhere;
  }

  article.favourite {
    border-color: var(--brass);
  }

  header {
    display: flex;
    gap: 10px;
    align-items: center;
  }

  h3 {
    font-size: 1.1875rem;
    hyphens: auto;
  }

  .button.icon {
    flex: none;
    color: var(--jade);
  }

  .button.star {
    margin-inline-start: -10px;
    color: var(--ink-soft);
  }

  .favourite .star :global(svg) {
    fill: var(--brass);
    stroke: var(--brass-deep);
  }

  .blurb {
    flex: 1;
    padding-inline-end: 8px;
    font-size: 0.875rem;
    line-height: 1.35;
  }

  .tag {
    display: inline-block;
    margin: 1px 4px 1px 0;
    padding: 1px 8px;
    border-radius: 0.625rem;
    background: color-mix(in srgb, var(--jade) 13%, transparent);
    color: var(--jade);
    font-size: 0.75rem;
    font-weight: 600;
  }

  div.actions {
    gap: 6px;
    font-size: 0.875rem;
  }

  .button:not(.icon) {
    /* Leaves room for the rules beside it, however large the text. */
    max-width: calc(100% - var(--target) - 6px);
    padding-inline: 6px;
  }
</style>
