<!-- @component A place for each of the round's items, with its value and the viewer's cards. No place ever moves. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import { getSetting } from '../../widgets/setting';
  import Crop from './Crop.svelte';
  import { countOf } from './hand';
  import type { Item, View } from './shapes';
  import type { BoardWords } from './text/en';

  interface Props {
    view: View;
    picked: Item | undefined;
    words: BoardWords;
    /** Missing where the viewer can't trade. */
    onpick: ((item: Item) => void) | undefined;
  }

  const { view, picked, words, onpick }: Props = $props();
  const setting = $derived.by(getSetting());

  const { goods, hand, seat, lastSwap } = $derived(view);
  const rows = $derived.by(() => {
    if (setting === 'screen') return 1;
    return goods.length > (setting === 'hand' ? 3 : 4) ? 2 : 1;
  });
  const offer = $derived(seat === null ? null : view.offers[seat]);
</script>

<div class="room">
  <div
    class={['piles', { watching: seat === null }]}
    role="group"
    aria-label={seat === null ? words.goods : words.hand}
    style:--rows={rows}
    style:--columns={Math.ceil(goods.length / rows)}
  >
    {#each goods as { item, value } (item)}
      {const count = $derived(countOf(hand, item))}
      {const first = $derived(hand.indexOf(item) + 1)}
      <button
        type="button"
        class={{ empty: count === 0 }}
        data-card={item}
        data-count={count}
        aria-label={seat === null ? words.worth(item, value) : words.pile({ item, count }, value)}
        aria-pressed={onpick && item === picked}
        disabled={count === 0 || !onpick}
        onclick={() => onpick?.(item)}
      >
        <span class="stack">
          {#each range(Math.max(0, count - 1)).toReversed() as depth (depth)}
            <span class="card" style:--depth={depth + 1}></span>
          {/each}
          <span class="card face">
            <span class="count">{count || ''}</span>
            <span class="crop"><Crop {item} /></span>
            <span class="value">{value}</span>
          </span>
          {#if offer && item === view.offered}
            <span class="tag">{words.onOffer(offer.count)}</span>
          {:else if lastSwap?.got === item}
            {#key hand.join()}<span class="tag gained">{words.gained(lastSwap.count)}</span>{/key}
          {/if}
        </span>
        <span class="numbers">{count > 0 ? words.numbers(first, first + count - 1) : ''}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .room {
    container: piles / size;
  }

  .piles {
    --width: min(100cqw / var(--columns) * 0.78, (100cqh / var(--rows) - 1.9em) / 1.3, 7.5em);

    display: flex;
    flex-wrap: wrap;
    place-content: center;
    max-width: calc(var(--columns) * var(--width) * 1.6);
    height: 100%;
    margin-inline: auto;
  }

  button {
    display: grid;
    justify-items: center;
    width: calc(100% / var(--columns) - 0.1px);
    padding-top: 0.7em;
    border-radius: 0.6em;
  }

  button:disabled {
    cursor: default;
  }

  .stack {
    position: relative;
    width: var(--width);
    height: calc(var(--width) * 1.3);
    transition: translate var(--quick) ease-out;
  }

  .card {
    position: absolute;
    inset: 0;
    border: 1px solid var(--card-edge);
    border-radius: 10% / 7.7%;
    background: var(--card);
    box-shadow: 0 1px 2px rgb(0 0 0 / 25%);
    rotate: calc(var(--depth, 0) * 1.2deg);
    translate: calc(var(--depth, 0) * 1.2%) calc(var(--depth, 0) * -1%);
    transform-origin: 20% 100%;
  }

  .face {
    color: var(--suit-spades);
    font: 700 calc(var(--width) * 0.4) / 1 var(--font-display);
  }

  .count {
    position: absolute;
    top: 4%;
    left: 9%;
  }

  .crop {
    position: absolute;
    inset: 29% 15% auto;
  }

  .value {
    position: absolute;
    right: 3%;
    bottom: 2.5%;
    display: grid;
    place-items: center;
    width: 1.65em;
    height: 1.65em;
    border-radius: 50%;
    background: var(--brass);
    box-shadow: inset 0 0 0 1px var(--brass-deep);
    color: var(--on-brass);
    font-size: max(11px, 0.54em);
  }

  .piles:not(.watching) .empty .face {
    border: 1px dashed var(--felt-line);
    background: var(--felt-well);
    box-shadow: none;
  }

  .piles:not(.watching) .empty .crop {
    opacity: 0.5;
  }

  [aria-pressed='true'] .stack {
    translate: 0 -0.5em;
  }

  [aria-pressed='true'] .face {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 16px 3px var(--brass);
  }

  .tag {
    position: absolute;
    top: -0.5em;
    right: -0.3em;
    padding: 0.1em 0.45em;
    border-radius: 1em;
    background: var(--card-back);
    box-shadow: 0 0 0 1px var(--card);
    color: var(--card);
    font: 700 min(0.9em, var(--width) * 0.26) / 1.2 var(--font-body);
    white-space: nowrap;
  }

  .gained {
    background: var(--felt-deep);
    animation: pop var(--glide) ease-out;
  }

  .numbers {
    height: 1.5em;
    color: var(--on-felt-soft);
    font-size: 0.8em;
    line-height: 1.7;
  }

  @keyframes pop {
    from {
      scale: 2.4;
    }
  }
</style>
