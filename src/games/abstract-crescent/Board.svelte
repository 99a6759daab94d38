<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import PastRounds from '../../widgets/PastRounds.svelte';
  import { Reveal } from '../../widgets/reveal.svelte';
  import RoundList from '../../widgets/RoundList.svelte';
  import RoundStrip from '../../widgets/RoundStrip.svelte';
  import SealedTable from '../../widgets/SealedTable.svelte';
  import SeatRoll from '../../widgets/SeatRoll.svelte';
  import { roundsText } from '../../widgets/text';
  import { gainOf, inOrder, isPlaying, lowestPick, playingSeats, sumOf, targetOf } from './numbers';
  import Picker from './Picker.svelte';
  import { REVEAL_MS } from './rules';
  import type { Crescent, Round } from './shapes';
  import Stage from './Stage.svelte';
  import type { Text } from './text/en';

  const {
    view,
    events,
    viewer,
    players,
    active,
    sent,
    tempo,
    text,
    play,
    explain,
  }: BoardProps<Crescent, Text> = $props();

  const reveal = new Reveal(() => ({
    played: view.played,
    justRevealed: events.some(({ type }) => type === 'reveal'),
    players,
    wait: REVEAL_MS * tempo,
  }));
  let historyOpen = $state(false);

  const words = $derived(text.board);
  const last = $derived(view.recent.at(-1));
  const sealed = $derived(sent?.type === 'pick' ? sent.number : undefined);
  const playing = $derived(
    playingSeats(view).sort((first, second) => lowestPick(view, first) - lowestPick(view, second)),
  );
  const best = $derived(Math.max(1, ...playing.map((seat) => at(view.scores, seat))));

  const nameOf = (seat: Seat): string => (seat === viewer ? roundsText.you : at(players, seat).name);

  function idle(seat: Seat): string | undefined {
    if (view.joining.includes(seat)) return words.joining;
    return view.out.includes(seat) ? words.out : undefined;
  }

  function headline(round: Round): string {
    if (!round.lowest) return words.nobodyPicked;
    const { seat } = round.lowest;
    return seat === viewer ? words.youScored(gainOf(round)) : words.scored(nameOf(seat), gainOf(round));
  }
</script>

{#snippet controls()}
  {#if viewer !== null && isPlaying(view, viewer)}
    <Picker {view} seat={viewer} {active} {sealed} {words} {play} {explain} />
  {:else if viewer !== null && view.joining.includes(viewer)}
    <p class="notice">{words.waiting}</p>
  {:else}
    <p class="notice">{words.dropped}</p>
    {#if active}<ConfirmBar label={words.rejoin} ready onconfirm={() => play({ type: 'rejoin' })} />{/if}
  {/if}
{/snippet}

<SealedTable {tempo} over={view.ending !== null} controls={viewer === null ? undefined : controls}>
  {#snippet roll()}
    <SeatRoll
      caption={words.progress(view.played + (view.ending ? 0 : 1), targetOf(view))}
      {players}
      {viewer}
      order={[...playing, ...view.joining, ...view.out]}
      scores={view.scores}
      {idle}
    >
      {#snippet mark(seat: Seat)}
        {#if !idle(seat) && !view.ending}
          {const lowest = $derived(lowestPick(view, seat))}
          <b class="stop" role="img" aria-label={words.startsAt(lowest)}>{lowest}</b>
        {/if}
      {/snippet}
      {#snippet honour(seat: Seat)}
        {#if view.scores[seat] === best}<Crown size="0.8em" role="img" aria-label={words.leader} />{/if}
      {/snippet}
    </SeatRoll>
  {/snippet}

  {#snippet stage()}
    <Stage {view} fresh={reveal.fresh} waiting={sealed !== undefined && !reveal.fresh} {nameOf} {words} />
  {/snippet}

  {#snippet strip()}
    <RoundStrip
      headline={last && headline(last)}
      primer={words.hint}
      fresh={reveal.fresh}
      onopen={() => (historyOpen = true)}
    >
      {view.ending ? words.endings[view.ending](targetOf(view)) : last && words.gap(last)}
    </RoundStrip>
  {/snippet}
</SealedTable>

{#if historyOpen}
  <PastRounds onclose={() => (historyOpen = false)}>
    <RoundList rounds={view.recent} played={view.played} {headline}>
      {#snippet children(round: Round)}
        <p class="sum">{sumOf(round)}</p>
        {#if round === last}
          <ol>
            {#each inOrder(view.lastPicks) as { seat, number } (seat)}
              <li><b>{number}</b> <bdi>{nameOf(seat)}</bdi></li>
            {/each}
          </ol>
        {/if}
      {/snippet}
    </RoundList>
  </PastRounds>
{/if}

<style>
  .stop {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 1.85em;
    height: 1.85em;
    border-radius: 1em;
    background: var(--card);
    color: var(--suit-spades);
    font: 650 0.9em / 1 var(--font-display);
  }

  .notice {
    padding: 0.5em;
    text-align: center;
    text-wrap: balance;
  }

  .sum {
    overflow-wrap: anywhere;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  li {
    padding: 2px 10px;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--panel);
    font-size: 0.85rem;
  }
</style>
