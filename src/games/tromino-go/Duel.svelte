<!-- @component The two players, each with their score and their next piece, and how far the round has got. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import { letterOf } from './notation';
  import PieceShape from './PieceShape.svelte';
  import { dueIn, isMoving } from './placing';
  import type { Round } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    round: Round;
    number: number;
    /** Somebody is on turn in this round. */
    live: boolean;
    points: number[];
    players: Player[];
    words: Text['board'];
  }

  const { round, number, live, points, players, words }: Props = $props();

  const onTurn = $derived(dueIn(round).seat);
  const nextLetter = (seat: Seat): number =>
    dueIn({ ...round, turns: round.turns + (seat === onTurn ? 0 : 1) }).letter;
</script>

<div class="duel">
  {#each players as { seat, name } (seat)}
    {const letter = $derived(nextLetter(seat))}
    {const mark = $derived(letterOf(letter, seat === round.starter))}
    <div class={['player', { 'on-turn': live && seat === onTurn }]} style:order={seat * 2}>
      <svg viewBox="0 0 2 2" role="img" aria-label={words.toPlay(name, mark)}>
        <PieceShape piece={{ x: 0, y: 0, turns: 0, seat, letter }} {mark} />
      </svg>
      <span class="words" role="img" aria-label={words.score(name, at(points, seat))}>
        <bdi>{name}</bdi>
        <b>{at(points, seat)}<small>{words.outOf}</small></b>
      </span>
    </div>
  {/each}
  <p>
    <span>{words.round(number)}</span>
    <strong>{isMoving(round) ? words.moving(round.movingTurns) : words.pieces(round.pieces.length)}</strong>
  </p>
</div>

<style>
  .duel {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(5.4em, auto) minmax(0, 1fr);
    gap: 0.25em;
    align-items: center;
    line-height: 1.2;
  }

  .player {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.3em 0.45em;
    border-radius: var(--radius-small);
    background: var(--felt-well);
    transition: box-shadow var(--quick);
  }

  .on-turn {
    box-shadow: inset 0 0 0 2px var(--brass);
  }

  svg {
    width: 2.9em;
    height: 2.9em;
  }

  .words {
    display: grid;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    color: var(--brass-light);
    font-size: 1.3em;
  }

  small {
    font-size: 0.65em;
    font-weight: 500;
  }

  p {
    display: grid;
    order: 1;
    color: var(--on-felt-soft);
    font-size: 0.86em;
    text-align: center;
    white-space: nowrap;
  }

  @container board (max-width: 18rem) {
    .duel {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    svg {
      width: 2em;
      height: 2em;
    }

    p {
      display: flex;
      grid-column: 1 / -1;
      gap: 0.8em;
      justify-content: center;
      order: 3;
    }
  }
</style>
