<!-- @component Who has each power, how strong it is, and whether its orders are in. -->
<script lang="ts">
  import type { Player } from '../../../widgets/board';
  import PowerMark from '../map/PowerMark.svelte';
  import type { View } from '../shapes';
  import type { Text } from '../text/en';
  import { standingsOf, type Standing } from './standings';

  const { view, players, text }: { view: View; players: Player[]; text: Text } = $props();
  const words = $derived(text.board.powers);

  function notesOn({ seat, eliminated }: Standing): string[] {
    const player = players[seat ?? -1];
    const fate = eliminated ? [words.eliminated] : [];
    if (!player) return [view.powers.includes(null) ? words.unassigned : words.disorder, ...fate];
    return [
      seat === view.viewer ? words.you : player.name,
      ...(player.bot ? [words.bot] : []),
      ...(player.presence === 'here' ? [] : [words.presence[player.presence]]),
      ...(player.sealed ? [words.sent] : player.toMove ? [words.ordering] : []),
      ...fate,
    ];
  }
</script>

<table aria-label={words.title}>
  <thead>
    <tr>
      <th scope="col">{words.power}</th><th scope="col">{words.centres}</th><th scope="col">{words.units}</th>
    </tr>
  </thead>
  <tbody>
    {#each standingsOf(view, view.position) as standing (standing.power)}
      <tr>
        <th scope="row">
          <div>
            <span aria-hidden="true"><PowerMark power={standing.power} size="1.7em" /></span>
            <p>{text.powers[standing.power]} <small>{notesOn(standing).join(' · ')}</small></p>
          </div>
        </th>
        <td><b>{standing.centres}</b></td>
        <td>{standing.units}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  thead th {
    padding-inline: 4px;
    font-size: 0.8em;
    font-weight: 400;
  }

  th:first-child {
    width: 100%;
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid color-mix(in srgb, currentcolor 18%, transparent);
  }

  div {
    display: flex;
    gap: 10px;
    align-items: center;
    padding-block: 3px;
    overflow-wrap: anywhere;
    line-height: 1.2;
  }

  small {
    display: block;
    font-weight: 400;
  }

  td {
    text-align: center;
  }
</style>
