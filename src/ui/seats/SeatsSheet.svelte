<!-- @component The host's list of a match's seats. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Seat } from '../../engine/game';
  import type { MatchState, SeatState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import Avatar from '../parts/Avatar.svelte';
  import { lobbyText, seatsText as text } from '../text';
  import { canGive, canHost, isVacant } from './choices';
  import SeatSheet from './SeatSheet.svelte';

  const { match, onclose }: { match: MatchState; onclose: () => void } = $props();
  let chosen: Seat | undefined = $state();

  function tagsOf(sitter: SeatState): string {
    const { mine, presence, control, owner } = sitter;
    const whereabouts = mine ? lobbyText.tags.thisDevice : lobbyText.presence[presence];
    const tags = [!isVacant(sitter) && whereabouts, text.controls[control], owner && text.standingIn(owner)];
    return tags.filter(Boolean).join(' · ');
  }
</script>

{#if chosen !== undefined}
  <SeatSheet {match} seat={chosen} {onclose} />
{:else}
  <Sheet title={text.title} {onclose}>
    <ol class="card-panel rows">
      {#each match.seats as sitter, seat (seat)}
        {const vacant = $derived(isVacant(sitter))}
        <li class="row">
          <Avatar name={sitter.name} bot={vacant} presence={vacant ? undefined : sitter.presence} />
          <span class="grow">
            <strong class="clip"><bdi>{sitter.name}</bdi></strong>
            <span class="hint clip">{tagsOf(sitter)}</span>
          </span>
          {#if canGive(sitter, match.stakes.duel) || canHost(sitter)}
            <button
              class="button icon"
              aria-label={lobbyText.manage(sitter.name)}
              onclick={() => (chosen = seat)}
            >
              <Ellipsis size={20} />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
  </Sheet>
{/if}

<style>
  li {
    padding-inline-end: 4px;
    line-height: 1.25;
  }
</style>
