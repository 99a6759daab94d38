<!-- @component A player's name and score, and how they stand. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import { text as widgets } from '../../widgets/text';
  import { scoreOf } from './cards';
  import { faceUp } from './seats';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  const { view, player, words }: { view: View; player: Player; words: BoardText } = $props();
  const files = $derived(at(view.files, player.seat));
</script>

<span class={['handle', { 'to-move': player.toMove }]} data-seat={player.seat}>
  {#if player.presence !== 'here'}
    <WifiOff size="1em" role="img" aria-label={widgets.seat.presence[player.presence]} />
  {:else if view.shouted[player.seat]}
    <Megaphone size="1em" role="img" aria-label={words.shouted} />
  {:else if player.bot}
    <Bot size="1em" role="img" aria-label={widgets.seat.bot} />
  {/if}
  <bdi>{player.name}</bdi>
  {#if view.step === 'over' && view.calledOn !== null && !view.shouted[player.seat]}<i>{words.lamer}</i>{/if}
  <b>
    <span class="visually-hidden">{widgets.seat.score}</span>
    {words.score(scoreOf(faceUp(files)), files.includes(null))}
  </b>
  {#if player.toMove}<span class="visually-hidden">{widgets.seat.toMove}</span>{/if}
</span>

<style>
  .handle {
    position: relative;
    display: flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    padding: 0.1em 0.35em;
    background: var(--trace);
    color: var(--bright);
  }

  .to-move {
    background: var(--phosphor);
    color: var(--screen);
  }

  bdi {
    overflow: hidden;
    font-weight: 700;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The name is not stretched, or a right-to-left one would run into the score. */
  bdi + * {
    margin-inline-start: auto;
  }

  @container table (max-width: 17rem) {
    .handle {
      flex-wrap: wrap;
      row-gap: 0;
      padding-inline: 0.15em;
    }
  }

  i {
    font-size: 0.75em;
  }
</style>
