<!-- @component The front of a card, which fills its container. Its colour says its baud. -->
<script lang="ts">
  import { baudOf, valueOf, type Card } from './cards';
  import Glyph from './Glyph.svelte';
  import type { BoardText } from './text/en';

  interface Props {
    card: Card;
    /** What it counts for, where that is not its printed value. */
    value?: number;
    lifted?: boolean;
    words: BoardText;
  }

  const { card, value, lifted = false, words }: Props = $props();
</script>

<span class="frame" style:--hue="var(--baud-{baudOf(card)})">
  <span class={['face', { lifted }]}>
    <span class="facts">
      <b class={{ doubled: (value ?? 0) > valueOf(card) }}>{value ?? valueOf(card)}</b>
      <small>{baudOf(card)}</small>
    </span>
    <span class="picture"><Glyph {card} /></span>
    <span class="name">{words.name(card)}</span>
  </span>
</span>

<style>
  .frame {
    container-type: size;
    display: block;
    height: 100%;
  }

  .face {
    display: grid;
    grid-template: auto minmax(0, 1fr) 2.2em / minmax(0, 1fr);
    height: 100%;
    padding: 3px 2px 2px;
    border: 1.5px solid var(--hue);
    border-radius: 3px;
    background: color-mix(in srgb, var(--hue) 13%, var(--screen));
    box-shadow: 0 0 7px color-mix(in srgb, var(--hue) 28%, transparent);
    color: var(--hue);
    font-size: max(8px, min(15cqw, 14cqh));
    line-height: 1.05;
  }

  .lifted {
    background: var(--hue);
    box-shadow: 0 0 14px var(--hue);
    color: var(--screen);
  }

  .facts {
    display: flex;
    align-items: start;
    justify-content: space-between;
    padding-inline: 2px;
  }

  b {
    font-size: 1.7em;
    line-height: 0.9;
  }

  .doubled {
    text-decoration: underline double;
  }

  small {
    font-size: 1em;
  }

  .picture {
    place-self: center;
    font-size: min(50cqw, 33cqh);
  }

  .name {
    align-self: center;
    max-height: 2.2em;
    overflow: hidden;
    font-weight: 700;
    letter-spacing: -0.04em;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
