<!-- @component Each team's tricks against its joint bid, and the sandbags that it carries. -->
<script lang="ts">
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import { getSetting } from '../../widgets/setting';
  import { SANDBAG_LIMIT, teamBid, teamTricks } from './scoring';
  import type { View } from './shapes';
  import { otherTeam, teamOf } from './teams';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    players: Player[];
    /** By seat. */
    tricks: number[];
    /** By team. */
    sandbags: number[];
    words: BoardText;
  }

  const { view, players, tricks, sandbags, words }: Props = $props();
  const setting = $derived.by(getSetting());
  const own = $derived(view.seat === null ? undefined : teamOf(view.seat));
</script>

<div>
  {#each [own ?? 0, otherTeam(own ?? 0)] as team (team)}
    <span class="side">
      {setting === 'screen' ? words.pair(team, (seat) => at(players, seat).name) : words.side(team, own)}
    </span>
    <strong>{words.tally(teamTricks(tricks, team), teamBid(view.bids, team))}</strong>
    <span class="bags">{words.bags(at(sandbags, team) % SANDBAG_LIMIT)}</span>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0 0.6em;
    padding: 0.2em 0.7em;
    border-radius: 0.7em;
    background: var(--felt-well);
    color: var(--on-felt-soft);
    font-size: 0.9em;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    white-space: nowrap;
  }

  .side {
    max-width: 30cqw;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  strong {
    color: var(--on-felt);
  }

  @container table (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    div {
      grid-template-columns: auto auto;
      padding: 0 0.4em;
      font-size: 0.85em;
    }

    .bags {
      display: none;
    }
  }
</style>
