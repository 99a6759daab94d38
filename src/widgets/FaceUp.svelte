<!-- @component What every seat is hiding, turned face up, a row to each seat. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { OpenHolding } from '../engine/reel/reel';
  import type { GameText } from '../engine/text';
  import type { HeldProps, Player } from './board';

  interface Props {
    label: string;
    /** Shown while nobody is hiding anything. */
    blank: string;
    holdings: OpenHolding[];
    players: Player[];
    /** The public view. */
    view: unknown;
    words: GameText['holdings'];
    /** Draws one card. Without it, cards are shown by name. */
    Held: Component<HeldProps> | undefined;
  }

  const { label, blank, holdings, players, view, words, Held }: Props = $props();
  const rows = $derived(
    players
      .map((player) => ({
        ...player,
        held: holdings.filter(({ seat, items }) => seat === player.seat && items?.length !== 0),
      }))
      .filter(({ held }) => held.length > 0),
  );
  const mover = $derived(rows.find(({ toMove }) => toMove)?.seat);

  const nameOf = (kind: string, item: string): string => words?.[kind]?.name?.(item, view) ?? item;

  /** At a large table, keeps the hand that is about to play in sight. */
  function follow(panel: HTMLElement): void {
    panel.querySelector(`[data-seat="${mover ?? ''}"]`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section aria-label={label} tabindex="0" {@attach follow}>
  {#each rows as { seat, name, toMove, held } (seat)}
    <div class={['seat', { toMove }]} data-seat={seat}>
      <h2><bdi>{name}</bdi></h2>
      <div class="held">
        {#each held as { kind, items = [], text }, place (place)}
          <!-- The first cards of a row are plainly a hand. -->
          <span class={['kind', { 'visually-hidden': place === 0 && text === undefined }]}>
            {words?.[kind]?.label}
          </span>
          {#each items as item, index (index)}
            {#if Held}
              <Held {item} {view} label={nameOf(kind, item)} />
            {:else}
              <bdi class="slip">{nameOf(kind, item)}</bdi>
            {/if}
          {/each}
          {#if text !== undefined}<bdi class="slip note">{nameOf(kind, text.trim())}</bdi>{/if}
        {/each}
      </div>
    </div>
  {:else}
    <p>{blank}</p>
  {/each}
</section>

<style>
  section {
    position: relative;
    container-type: inline-size;
    display: grid;
    align-content: safe center;
    height: 100%;
    padding: 3px;
    overflow-y: auto;
    overscroll-behavior: contain;
    border-radius: var(--radius-small);
    outline-offset: -3px;
    background: var(--felt-well);
  }

  .seat {
    display: grid;
    grid-template-columns: 3.9em minmax(0, 1fr);
    gap: 4px;
    align-items: center;
    padding: 2px 4px;
    border-radius: 6px;
  }

  .toMove {
    background: color-mix(in srgb, var(--brass) 24%, transparent);
  }

  h2 {
    overflow: hidden;
    font: 600 0.8125rem var(--font-body);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .held {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
    font-size: 1.05rem;
  }

  .kind {
    padding-inline-end: 3px;
    color: var(--on-felt-soft);
    font-size: 0.75rem;
  }

  .kind:not(:first-child) {
    padding-inline-start: 5px;
  }

  .slip {
    padding: 3px 6px;
    border-radius: 4px;
    background: var(--card);
    color: var(--suit-spades);
    font-size: 0.8125rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .note {
    flex: 1 1 0;
    max-width: max-content;
  }

  p {
    color: var(--on-felt-soft);
    font-size: 0.875rem;
    text-align: center;
  }

  /* Beside the board of a phone on its side, the cards need the whole width. */
  @container (max-width: 260px) {
    .seat {
      grid-template-columns: minmax(0, 1fr);
      gap: 1px;
    }
  }
</style>
