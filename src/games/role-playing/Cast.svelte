<!-- @component Everyone in the campaign, with a light on whoever has the floor. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Seat } from '../../engine/game';
  import { seatColour } from '../../widgets/seat-marks';
  import { getDesk } from './desk.svelte';
  import { rankOf } from './export';

  const { onopen }: { onopen: (seat: Seat) => void } = $props();
  const desk = getDesk();
  const { view, players, text } = $derived(desk.props);
</script>

<ul aria-label={text.cast}>
  {#each desk.cast as seat (seat)}
    {const rank = $derived(rankOf(view, seat))}
    {const character = $derived(view.members[seat]?.character)}
    <li>
      <button
        class={{
          lit: seat === view.floor,
          faded: !view.members[seat]?.present || players[seat]?.presence === 'away',
        }}
        style:--colour={seatColour(seat)}
        onclick={() => onopen(seat)}
      >
        <strong>
          {#if rank === 'master'}<Crown size="0.88em" />{/if}<bdi>{desk.nameOf(seat)}</bdi>
        </strong>
        <bdi class="part">{rank === 'player' && character ? character : text.ranks[rank]}</bdi>
        {#if seat === view.floor}<span class="visually-hidden">{text.inSpotlight}</span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    gap: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  li {
    flex: 1 0 auto;
    max-width: 9.5em;
  }

  button {
    position: relative;
    display: grid;
    align-content: center;
    width: 100%;
    min-width: 3.8em;
    height: max(var(--target), 3em);
    padding-inline: 0.4em;
    border-bottom: 3px solid var(--colour);
    border-radius: 10px;
    outline-offset: -3px;
    background: var(--felt-well);
    font-size: 0.875em;
    line-height: 1.2;
    transition: background var(--glide);
  }

  .lit {
    --focus: var(--on-brass);
    background: var(--brass-light);
    color: var(--on-brass);
  }

  .faded:not(.lit) {
    border-bottom-style: dotted;
    background: none;
    color: var(--on-felt-soft);
  }

  strong {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .part {
    font-size: 0.86em;
  }
</style>
