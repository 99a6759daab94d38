<!-- @component The way to give a FairPlay Award, which says so when there is none to give. -->
<script lang="ts">
  import Medal from '@lucide/svelte/icons/medal';
  import { mayGiveAward } from '../../club/awards';
  import { weekAfter } from '../../engine/calendar';
  import { listMatches } from '../../session/history';
  import type { MatchState } from '../../session/state';
  import { storage } from '../app/storage.svelte';
  import { getRoom } from '../table/room.svelte';
  import { tableRulesText } from '../text';

  const { match, onclick }: { match: MatchState; onclick: () => void } = $props();
  const text = tableRulesText.award;
  const room = getRoom();
  const regular = $derived(match.stakes.occasion === 'regular');
  /** Unknown until the other matches have been read. */
  let unspent: boolean | undefined = $state();

  void listMatches(storage.store).then(({ matches }) => {
    unspent = mayGiveAward(matches, room.state.me, Date.now());
  });
</script>

<button class="row" disabled={!regular || !unspent} {onclick}>
  <Medal size={20} />
  <span class="grow">
    <span class="label">{text.action}</span>
    <span class="hint">
      {#if !regular}{text.exhibition}{:else if unspent === false}{text.spent(
          weekAfter(Date.now()),
        )}{:else}{text.hint}{/if}
    </span>
  </span>
</button>

<style>
  .grow {
    display: grid;
  }

  button:disabled {
    color: var(--ink-soft);
    cursor: default;
  }
</style>
