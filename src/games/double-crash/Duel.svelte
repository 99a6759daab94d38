<!-- @component Both players' shots side by side, each under the target that it was fired at. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import { opponent } from './crashes';
  import { describeEnding } from './ending';
  import Rival from './Rival.svelte';
  import Salvos from './Salvos.svelte';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    players: Player[];
    targetOf: (seat: Seat) => string | undefined;
    nameOf: (seat: Seat) => string;
    words: BoardText;
  }

  const { view, players, targetOf, nameOf, words }: Props = $props();
  const fired = $derived(view.sides.flatMap(({ salvos }) => salvos).length);

  function showLatest(shots: HTMLElement): void {
    if (fired > 0) shots.scrollTop = shots.scrollHeight;
  }
</script>

<div class="duel">
  <div class="pair">
    {#each view.sides as { hasTarget }, seat (seat)}
      <div>
        <Rival player={at(players, seat)} {hasTarget} target={targetOf(seat)} {words} />
        <h2>{words.shotsBy(nameOf(opponent(seat)))}</h2>
      </div>
    {/each}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="pair shots" tabindex="0" {@attach showLatest}>
    {#each view.sides, seat (seat)}
      <section aria-label={words.shotsBy(nameOf(opponent(seat)))}>
        <Salvos salvos={at(view.sides, opponent(seat)).salvos} target={targetOf(seat)} {words} />
      </section>
    {/each}
  </div>
  {#if view.phase === 'over'}<p data-testid="ending">{describeEnding(view, nameOf, words.endings)}</p>{/if}
</div>

<style>
  .duel {
    --target-tile: min(2.1em, 8cqh, 8cqw);

    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3em;
    max-width: 46em;
    height: 100%;
    margin-inline: auto;
    /* Clear of a shared device's curtain, or of the button that shows the result. */
    padding: 0.5em 0.55em max(0.5em, var(--foot));
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 0.9em;
  }

  h2 {
    margin-top: 0.5em;
    overflow: hidden;
    color: var(--on-felt-soft);
    font: 600 0.9em / 1.3 var(--font-body);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .shots {
    align-content: start;
    padding: 0 0.6em 0.6em;
    overflow-y: auto;
    border-radius: 0.7em;
    background: var(--felt-well);
  }

  p {
    color: var(--brass-light);
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
  }
</style>
