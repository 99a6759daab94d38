<!-- @component The middle of the table: sealed picks, then the picks sifted, and in the end the scores and the trophy. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import type { Player } from '../../widgets/board';
  import MediocreGrapefruit from '../../widgets/trophies/MediocreGrapefruit.svelte';
  import LineUp from './LineUp.svelte';
  import SealedPicks from './SealedPicks.svelte';
  import type { View } from './shapes';
  import { liveScores, sift } from './sifting';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    players: Player[];
    /** The last round has only just been revealed. */
    fresh: boolean;
    /** The viewer has sealed a pick, and so is done with the last round. */
    waiting: boolean;
    nameOf: (seat: Seat) => string;
    words: Text['board'];
  }

  const { view, players, fresh, waiting, nameOf, words }: Props = $props();
  const last = $derived(view.recent.at(-1));
  const winner = $derived(view.ending === 'won' ? sift(liveScores(view)).seat : null);
</script>

<div class={['scene', { awarding: winner !== null && !fresh }]}>
  {#if winner !== null && !fresh}
    <div class="award" data-testid="trophy">
      <div class="trophy" role="img" aria-label={words.trophy}>
        <MediocreGrapefruit plaque={words.plaque} />
      </div>
      <p>
        <strong>{winner === view.viewer ? words.youWon : words.won(nameOf(winner))}</strong>
        {words.complain}
      </p>
    </div>
    <h2>{words.finalScores}</h2>
    <LineUp numbers={liveScores(view)} fresh {nameOf} {words} />
  {:else if last && !waiting}
    <h2>{words.picksOf(view.played)}</h2>
    {#key view.played}<LineUp numbers={last.picks} drawn={last.drawn} {fresh} {nameOf} {words} />{/key}
  {:else}
    <SealedPicks players={players.filter(({ seat }) => view.playing.includes(seat))} {nameOf} {words} />
  {/if}
</div>

<style>
  .scene {
    --largest: 6em;
    --room: calc(100cqh - 5.2em);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    align-content: safe center;
    height: 100%;
    overflow: hidden auto;
  }

  .awarding {
    --largest: 4.2em;
    --room: calc(66cqh - 5.6em);
  }

  h2 {
    color: var(--on-felt-soft);
    font-size: 1em;
    text-align: center;
  }

  .award {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: center;
  }

  .trophy {
    flex: none;
    width: min(34cqh, 11em);
    aspect-ratio: 1;
  }

  p {
    max-width: 16em;
    color: var(--on-felt-soft);
    font-size: 0.86em;
    line-height: 1.25;
  }

  strong {
    display: block;
    margin-bottom: 0.2em;
    color: var(--brass-light);
    font: 600 1.4em / 1.1 var(--font-display);
    overflow-wrap: anywhere;
  }
</style>
