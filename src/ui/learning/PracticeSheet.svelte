<!-- @component A practice's menu, and at the end its result. It has none of what a match that counts has. -->
<script lang="ts">
  import type { MatchState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import { resultOf } from '../history/headline';
  import type { Tally } from '../parts/ranking';
  import Standings from '../parts/Standings.svelte';
  import Comfort from '../settings/Comfort.svelte';
  import { getRoom } from '../table/room.svelte';
  import { learningText } from '../text';
  import { tableLeft } from './memory';
  import { finishPractice } from './practice-table';

  const { match, onclose }: { match: MatchState; onclose: () => void } = $props();
  const room = getRoom();
  const text = learningText.practice;
  const over = $derived(match.phase === 'over');
  const tally: Tally = $derived({
    game: room.state.lobby.game,
    players: match.seats.map(({ name, role, mine }) => ({ name, role, bot: !mine, left: false })),
    scores: match.scores,
    winners: match.outcome?.winners ?? [],
  });
</script>

<Sheet title={over ? resultOf(tally) : text.title(room.gameName)} {onclose}>
  <div class="stack" data-testid="practice-sheet">
    <p class="hint">{text.uncounted}</p>
    {#if over}<Standings {tally} titles={room.titles} />{:else}<Comfort />{/if}
  </div>
  {#snippet footer()}
    <div class="actions">
      {#if over}
        <button class="button" onclick={() => room.attempt(room.session.start())}>{text.again}</button>
      {/if}
      <button class="button primary" onclick={() => finishPractice(room.session)}>
        {tableLeft.read() ? text.backToTable : text.finish}
      </button>
    </div>
  {/snippet}
</Sheet>
