<!-- @component Another player, with their FILES as a directory listing. A tap opens their cards in full. -->
<script lang="ts">
  import { at, range } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import { baudOf, FILES_LIMIT, valueAmong } from './cards';
  import Glyph from './Glyph.svelte';
  import Handle from './Handle.svelte';
  import { faceUp } from './seats';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    player: Player;
    words: BoardText;
    onopen: () => void;
  }

  const { view, player, words, onopen }: Props = $props();
  const files = $derived(at(view.files, player.seat));
  const hand = $derived(at(view.hands, player.seat));
</script>

<button type="button" class={{ 'to-move': player.toMove }} onclick={onopen}>
  <Handle {view} {player} {words} />
  <span class={['files', { crowded: files.length > FILES_LIMIT }]}>
    {#each files as card, index (card ?? index)}
      <span
        class="file"
        role="img"
        aria-label={card ? `${words.name(card)}, ${valueAmong(card, faceUp(files))}` : words.faceDown}
        style:color={card ? `var(--baud-${baudOf(card)})` : undefined}
      >
        <Glyph {card} />
        <span class="name">{card ? words.name(card) : words.faceDown}</span>
        {#if card}<b>{valueAmong(card, faceUp(files))}</b>{/if}
      </span>
    {/each}
    {#each range(FILES_LIMIT - files.length) as index (index)}<span class="file vacant"></span>{/each}
  </span>
  <span
    class="hand"
    role="img"
    aria-label={[words.holding(hand.length), ...faceUp(hand).map(words.name)].join(', ')}
  >
    {#each hand as card, index (card ?? index)}
      {#if card}
        <span style:color="var(--baud-{baudOf(card)})"><Glyph {card} /></span>
      {:else}
        <span class="back"></span>
      {/if}
    {/each}
  </span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    min-width: 0;
    overflow: hidden;
    border: 1px solid var(--trace);
    border-radius: 3px;
  }

  .to-move {
    border-color: var(--phosphor);
  }

  .files {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: var(--file-flow, row);
    height: var(--files-height, 4.6em);
    padding: 0.15em 0.25em 0;
  }

  .file {
    display: flex;
    gap: 0.25em;
    align-items: center;
    color: var(--dim);
    font-size: 0.88em;
    line-height: 1.1;
    animation: type var(--glide) steps(8);
  }

  .crowded .file {
    font-size: 0.78em;
  }

  .vacant::before {
    flex: 1;
    border-top: 1px dashed var(--trace);
    content: '';
  }

  .name {
    display: var(--file-name, block);
    flex: 1;
    overflow: hidden;
    letter-spacing: -0.06em;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .hand {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    height: 1.5em;
  }

  .back {
    width: 0.7em;
    height: 0.95em;
    border: 1px solid var(--dim);
    background: var(--trace);
  }

  @keyframes type {
    from {
      clip-path: inset(0 100% 0 0);
    }

    to {
      clip-path: inset(0);
    }
  }
</style>
