<!-- @component A player, with the point cards that they have taken. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { sortCards } from '../../equipment/cards';
  import { cardsPlayedBy, handIndex } from '../../equipment/trick-history';
  import type { Player } from '../../widgets/board';
  import CardStrip from '../../widgets/CardStrip.svelte';
  import type { Side } from '../../widgets/sides';
  import { steadyList } from '../../widgets/steady';
  import TableSeat from '../../widgets/TableSeat.svelte';
  import { penaltiesTaken } from './history';
  import { giverTo } from './passing';
  import { lowestSeats, pointsIn, totalsOf } from './scoring';
  import { HAND_SIZE, PASS_SIZE, type View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    players: Player[];
    seat: Seat;
    side: Side;
    /** How many tricks have left the table. Points wait for their trick to arrive. */
    gathered: number;
    words: BoardText;
  }

  const { view, players, seat, side, gathered, words }: Props = $props();

  const player = $derived(at(players, seat));
  const hasPassed = $derived(view.phase === 'passing' && !player.toMove);
  const sheet = $derived(gathered === HAND_SIZE ? view.sheet : view.sheet.slice(0, handIndex(view)));
  const totals = $derived(totalsOf(sheet));
  const taken = $derived.by(steadyList(() => sortCards(at(penaltiesTaken(view, gathered), seat))));
  const points = $derived(pointsIn(taken));
</script>

<TableSeat
  player={{ ...player, sealed: hasPassed }}
  {side}
  score={at(totals, seat)}
  leader={sheet.length > 0 && lowestSeats(totals).includes(seat)}
  holding={HAND_SIZE - (hasPassed ? PASS_SIZE : cardsPlayedBy(view, seat).length)}
>
  {#if seat === view.seat && gathered === 0}
    {const from = $derived(words.from(at(players, giverTo(seat, view.direction)).name))}
    <CardStrip cards={view.received} label={from} caption={from} />
  {:else}
    <CardStrip cards={taken} label={words.taken(player.name, points)} caption={words.added(points)} />
  {/if}
</TableSeat>
