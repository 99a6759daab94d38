<!-- @component The last few things that happened, newest first. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import MiniCard from '../../widgets/MiniCard.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import Legend from './Legend.svelte';
  import type { View } from './shapes';
  import type { BoardWords } from './text/en';

  interface Props {
    view: View;
    nameOf: (seat: Seat) => string;
    words: BoardWords;
    onclose: () => void;
  }

  const { view, nameOf, words, onclose }: Props = $props();
</script>

<Sheet title={words.recent} {onclose}>
  <ol>
    {#each view.recent.toReversed() as deed, place (place)}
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
  {#snippet footer()}<Legend house={view.house} {words} />{/snippet}
</Sheet>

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
