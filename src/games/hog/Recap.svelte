<!-- @component The round just ended. It needs no dismissing, so that nobody is late for the next race. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import Crop from './Crop.svelte';
  import type { Round } from './shapes';
  import type { BoardWords } from './text/en';

  interface Props {
    round: Round;
    totals: number[];
    footnote: string | undefined;
    nameOf: (seat: Seat) => string;
    words: BoardWords;
  }

  const { round, totals, footnote, nameOf, words }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard can scroll only what it can reach.) -->
<section data-testid="recap" aria-label={words.headline(round, nameOf)} tabindex="0">
  <header>
    {#if round.hog}<span class="crop"><Crop item={round.hog.item} /></span>{/if}
    <h2>{words.headline(round, nameOf)}</h2>
  </header>
  <ul aria-label={words.thisRound}>
    {#each round.points as points, seat (seat)}
      <li class={{ hog: seat === round.hog?.seat }}>
        <bdi>{nameOf(seat)}</bdi>
        <span>{words.gained(points)}</span>
        <b>{at(totals, seat)}</b>
      </li>
    {/each}
  </ul>
  {#if footnote}<p>{footnote}</p>{/if}
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 10px;
    width: min(100% - 24px, 29rem);
    height: fit-content;
    max-height: 100%;
    margin: auto;
    padding: 16px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow:
      0 0 0 2px var(--brass),
      0 10px 60px 20px var(--felt-deep);
    color: var(--ink);
    animation: arrive var(--glide) ease-out;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    align-items: center;
  }

  h2 {
    flex: 1 1 8rem;
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }

  .crop {
    flex: none;
    width: 60px;
    padding: 8px;
    border-radius: 50%;
    background: var(--card);
    box-shadow: 0 0 0 2px var(--brass);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11.25rem), 1fr));
    gap: 0 12px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 2.2em;
    padding: 3px 8px;
    border-radius: var(--radius-small);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-family: var(--font-display);
    text-align: end;
  }

  .hog {
    background: color-mix(in srgb, var(--brass) 30%, transparent);
  }

  p {
    color: var(--ink-soft);
    font-size: 0.875rem;
    text-align: center;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
</style>
