<!-- @component Giving up the game, which takes both partners, and changing one's mind. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import type { Move, View } from './shapes';
  import { partnerOf } from './teams';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    seat: Seat;
    nameOf: (seat: Seat) => string;
    words: BoardText;
    play: (move: Move) => void;
  }

  const { view, seat, nameOf, words, play }: Props = $props();
  const { concession } = $derived(words);
  const partner = $derived(partnerOf(seat));
  let asking = $state(false);
</script>

<div>
  {#if view.conceded[partner]}
    <p>{concession.endsGame(nameOf(partner))}</p>
  {:else if asking || view.conceded[seat]}
    <p>{concession.needsBoth(nameOf(partner))}</p>
  {/if}
  {#if view.conceded[seat]}
    <button type="button" class="button" onclick={() => play({ type: 'resume' })}>{concession.resume}</button>
  {:else}
    {#if asking}
      <button type="button" class="button danger" onclick={() => play({ type: 'concede' })}>
        {concession.confirm}
      </button>
    {/if}
    <!-- It stays under the finger, so that a double tap concedes nothing. -->
    <button type="button" class="button" onclick={() => (asking = !asking)}>
      {asking ? concession.cancel : concession.offer}
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 8px;
    margin-top: 14px;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
