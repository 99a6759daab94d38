<!-- @component Cards to choose from, in rows that wrap. They go by their places, since two may be alike. -->
<script lang="ts">
  import { stepThrough } from '../../widgets/fan';
  import CardFace from './CardFace.svelte';
  import type { Card } from './cards';
  import type { BoardText } from './text/en/board';

  interface Props {
    cards: readonly Card[];
    label: string;
    words: BoardText;
    /** In the order in which they were lifted. */
    lifted?: readonly number[];
    numbered?: boolean;
    dimmed?: readonly number[];
    /** Without it the cards are only shown. */
    onpick?: (place: number) => void;
  }

  const { cards, label, words, lifted = [], numbered = false, dimmed = [], onpick }: Props = $props();
  const id = $props.id();
  let rack = $state<HTMLElement>();
  let lastFocused = $state(0);

  function moveFocus(event: KeyboardEvent, place: number): void {
    const buttons = [...(rack?.querySelectorAll('button') ?? [])];
    const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
    const places = buttons.map((_, index) => ({ row: Math.floor(index / columns), offset: index % columns }));
    const next = stepThrough(
      { rows: Math.ceil(buttons.length / columns), columns, places },
      place,
      event.key,
    );
    if (next === undefined) return;
    event.preventDefault();
    buttons[next]?.focus();
  }
</script>

<div class="rack" role="group" aria-label={label} bind:this={rack}>
  {#each cards as card, place (place)}
    {const order = $derived(numbered ? lifted.indexOf(place) + 1 : 0)}
    <button
      type="button"
      class={{ dimmed: dimmed.includes(place) }}
      data-card={card}
      aria-label={words.cardName(card)}
      aria-pressed={lifted.includes(place)}
      aria-disabled={!onpick || dimmed.includes(place)}
      aria-describedby={order ? `${id}-${place}` : undefined}
      tabindex={place === Math.min(lastFocused, cards.length - 1) ? 0 : -1}
      onclick={() => onpick?.(place)}
      onfocus={() => (lastFocused = place)}
      onkeydown={(event) => moveFocus(event, place)}
    >
      <CardFace {card} label={words.cardName(card)} />
      {#if order}
        <span class="order" id="{id}-{place}" role="img" aria-label={words.turn.place(order)}>{order}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .rack {
    --face: var(--rack-card, 44px);

    display: grid;
    grid-template-columns: repeat(auto-fit, var(--face));
    gap: 5px 4px;
    align-content: start;
    justify-content: center;
    min-height: 0;
    padding: 9px 0 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  button {
    position: relative;
    border-radius: 12% / 9%;
    transition: transform var(--quick) ease-out;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  button[aria-pressed='true'] {
    z-index: 1;
    box-shadow: 0 0 0 3px var(--brass);
    transform: translateY(-4px);
  }

  .dimmed {
    opacity: 0.35;
  }

  .order {
    position: absolute;
    top: -4px;
    right: -5px;
    width: 1.5em;
    border-radius: 50%;
    background: var(--brass);
    box-shadow: var(--card-shadow);
    color: var(--on-brass);
    font: 700 0.75rem / 1.5 var(--font-body);
  }
</style>
