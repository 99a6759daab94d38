<!-- @component The viewer's hand or FILES, as a row of cards that can be read and lifted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../engine/lists';
  import { valueAmong, type Card } from './cards';
  import type { Draft, Zone } from './draft.svelte';
  import Face from './Face.svelte';
  import Glyph from './Glyph.svelte';
  import type { BoardText } from './text/en';

  interface Props {
    zone: Zone;
    label: string;
    cards: readonly Card[];
    /** Empty places are drawn up to this many. */
    places?: number;
    /** The cards that the others can't see. */
    encrypted?: Card[];
    /** What to write on the lifted cards, in the order lifted. */
    tags?: string[];
    draft: Draft;
    words: BoardText;
    children?: Snippet;
  }

  const {
    zone,
    label,
    cards,
    places = 0,
    encrypted = [],
    tags = [],
    draft,
    words,
    children,
  }: Props = $props();
  const asked = $derived(draft.zone === zone);

  function moveFocus({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const next = {
      ArrowLeft: currentTarget.previousElementSibling,
      ArrowRight: currentTarget.nextElementSibling,
    }[key];
    if (next instanceof HTMLElement) next.focus();
  }
</script>

<div class={['cards', { asked, owned: children }]} role="group" aria-label={label}>
  {@render children?.()}
  {#each cards as card (card)}
    {const place = $derived(draft.picks.cards.indexOf(card))}
    {const dimmed = $derived(asked && draft.refusal(card) !== undefined)}
    <button
      type="button"
      class={{ dimmed }}
      data-card={card}
      data-choice={asked && !dimmed ? '' : undefined}
      aria-label={[
        words.name(card),
        words.facts(card),
        tags[place],
        encrypted.includes(card) && words.hiddenFromOthers,
      ]
        .filter(Boolean)
        .join(', ')}
      aria-pressed={asked ? place >= 0 : undefined}
      aria-disabled={dimmed}
      onclick={() => draft.tapCard(card, zone)}
      onkeydown={moveFocus}
    >
      <Face
        {card}
        value={zone === 'files' ? valueAmong(card, cards) : undefined}
        lifted={place >= 0}
        {words}
      />
      {#if tags[place]}<bdi>{tags[place]}</bdi>{/if}
      {#if encrypted.includes(card)}<span class="lock" title={words.hiddenFromOthers}>
          <Glyph card={null} />
        </span>{/if}
    </button>
  {/each}
  {#each range(places - cards.length) as index (index)}<span class="place"></span>{/each}
</div>

<style>
  .cards {
    display: flex;
    gap: 0.35em;
    justify-content: center;
    min-height: 0;
    padding: 0.4em;
    border: 1px solid var(--trace);
    border-radius: 3px;
  }

  .asked {
    border-color: var(--phosphor);
    background: color-mix(in srgb, var(--phosphor) 7%, transparent);
  }

  button,
  .place {
    position: relative;
    flex: 0 1 var(--tile);
    min-width: 0;
  }

  button {
    transition: translate var(--quick);
    animation: load var(--glide) steps(5);
  }

  button[aria-pressed='true'] {
    translate: 0 -0.35em;
  }

  .dimmed {
    opacity: 0.4;
  }

  .place {
    border: 1px dashed var(--trace);
    border-radius: 3px;
  }

  bdi {
    position: absolute;
    inset: auto 0 -0.9em;
    overflow: hidden;
    background: var(--bright);
    color: var(--screen);
    font-size: 0.85em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .lock {
    position: absolute;
    top: 42%;
    right: 0.4em;
    color: var(--bright);
    font-size: 0.8em;
  }

  /* The owner's name goes above the cards. */
  @container table (max-width: 17rem) {
    .owned {
      flex-wrap: wrap;
    }

    .owned :is(button, .place) {
      flex: 1 1 0;
      height: calc(100% - 1.9em);
    }
  }

  @keyframes load {
    from {
      clip-path: inset(0 0 100%);
    }

    to {
      clip-path: inset(0);
    }
  }
</style>
