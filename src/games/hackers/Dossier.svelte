<!-- @component The cards of one player that the viewer can see, with what each does. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import Face from './Face.svelte';
  import { faceUp } from './seats';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  const { view, seat, words }: { view: View; seat: Seat; words: BoardText } = $props();
  const piles = $derived([
    { title: words.files, faces: at(view.files, seat) },
    { title: words.hand, faces: at(view.hands, seat) },
  ]);
</script>

{#each piles as { title, faces } (title)}
  <h3>{title}</h3>
  <ul>
    {#each faceUp(faces) as card (card)}
      <li>
        <span><Face {card} {words} /></span>
        <p>{words.effectOf(card)}</p>
      </li>
    {/each}
    {#if faces.length === 0}
      <li>{words.empty}</li>
    {:else if faces.includes(null)}
      <li>{words.unseen(faces.filter((card) => !card).length)}</li>
    {/if}
  </ul>
{/each}

<style>
  h3 {
    margin-block: 0.6em 0.3em;
    color: var(--dim);
    font: inherit;
    letter-spacing: 0.1em;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    align-items: center;
    margin-bottom: 0.5em;
  }

  p {
    flex: 1 1 9em;
  }

  span {
    flex: 0 0 4.5rem;
    height: 5.25rem;
  }
</style>
