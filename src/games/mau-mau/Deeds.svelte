<!-- @component The last few things that happened, newest first. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import MiniCard from '../../widgets/MiniCard.svelte';
  import type { View } from './shapes';
  import type { BoardWords } from './text/en';

  interface Props {
    view: View;
    nameOf: (seat: Seat) => string;
    words: BoardWords;
    most?: number;
  }

  const { view, nameOf, words, most }: Props = $props();
</script>

<ol aria-label={words.recent}>
  {#each view.recent.toReversed().slice(0, most) as deed, place (place)}
    <li>
      <span aria-hidden="true">
        {#if deed.type === 'played'}<MiniCard card={deed.card} />{/if}
      </span>
      {words.describe(deed, nameOf(deed.seat), view.house.pattern)}
    </li>
  {:else}
    <li><span></span>{words.opening}</li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 2em 1fr;
    align-items: center;
    min-height: 2.3em;
    overflow-wrap: anywhere;
  }

  span {
    font-size: 1.2em;
  }
</style>
