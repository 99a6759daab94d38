<!-- @component A latecomer's choice between a retired virus and a new one. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Seat } from '../../engine/game';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import SeatMark from '../../widgets/SeatMark.svelte';
  import { countOf } from './life';
  import { notation } from './notation';
  import { rules } from './rules';
  import type { Move, View } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    active: boolean;
    words: Text['board'];
    nameOf: (seat: Seat) => string;
    play: (move: Move) => void;
  }

  const { view, active, words, nameOf, play }: Props = $props();
  let lifted = $state<string>();

  const ways = $derived(rules.choices(view));
  const chosen = $derived(ways.find((way) => notation.format(way) === lifted));
  const label = $derived.by(() => {
    if (!chosen) return words.chooseStart;
    return chosen.type === 'adopt' ? words.confirmAdopt(nameOf(chosen.seat)) : words.confirmFresh;
  });
</script>

<div class="ways">
  {#each ways as way (notation.format(way))}
    <CornerButton
      label={way.type === 'adopt' ? words.cells(countOf(view.cells, way.seat)) : words.fresh}
      pressed={way === chosen}
      onclick={() => (lifted = notation.format(way))}
    >
      {#if way.type === 'adopt'}<SeatMark seat={way.seat} />{:else}<Sparkles size="1.3em" />{/if}
    </CornerButton>
  {/each}
</div>
<ConfirmBar {label} ready={active && chosen !== undefined} onconfirm={() => chosen && play(chosen)} />

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
  }
</style>
