<!-- @component What the host can do with one seat during a match. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Answer, MatchState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { seatsText as text } from '../text';
  import { canCover, canGive, canHost, giftsFor } from './choices';
  import HandOverSheet from './HandOverSheet.svelte';

  const { match, seat, onclose }: { match: MatchState; seat: Seat; onclose: () => void } = $props();
  const room = getRoom();
  const sitter = $derived(at(match.seats, seat));
  const principal = $derived(sitter.owner ?? sitter.name);
  const watchers = $derived(
    room.watchers.filter(({ device = '' }) => room.state.presence[device] === 'here'),
  );
  let handingOver = $state(false);

  async function finish(answer: Answer): Promise<void> {
    if (await room.attempt(answer)) onclose();
  }
</script>

{#if handingOver && sitter.device}
  <HandOverSheet name={sitter.name} device={sitter.device} {onclose} />
{:else}
  <Sheet title={text.seatOf(principal)} {onclose}>
    <div class="stack">
      {#if canHost(sitter)}
        <button class="button" onclick={() => (handingOver = true)}>{text.handOver.action}</button>
      {:else if canCover(sitter)}
        <button class="button" onclick={() => finish(room.session.cover(seat))}>
          {text.cover(sitter.name)}
        </button>
      {/if}
      {#if 'clerk' in room.state.kit.rules && canGive(sitter, match.stakes.duel)}<p class="hint">
          {text.secretLost}
        </p>{/if}
      {#if canGive(sitter, match.stakes.duel)}
        <h3 class="section-title">{text.give}</h3>
        <p class="hint">{watchers.length > 0 ? text.giftHint : text.noWatchers}</p>
        {#if match.stakes.duel}<p class="hint">{text.duel}</p>{/if}
        {#each watchers as watcher (watcher.id)}
          <div class="card-panel stack setting" role="group" aria-label={watcher.name}>
            <p>
              <strong><bdi>{watcher.name}</bdi></strong>
              {#if !match.stakes.duel}<span class="hint">
                  {watcher.willing ? text.willing : text.notWilling}
                </span>{/if}
            </p>
            {#each giftsFor(sitter, watcher, match.stakes.duel) as gift (gift)}
              <button class="button" onclick={() => finish(room.session.giveSeat(seat, watcher.id, gift))}>
                {text.gifts[gift](principal)}
              </button>
            {/each}
          </div>
        {/each}
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  .setting {
    gap: 8px;
  }
</style>
