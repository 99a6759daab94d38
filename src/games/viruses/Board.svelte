<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import History from '@lucide/svelte/icons/history';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { keyOf, type Square } from '../../equipment/grid';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import Grid from '../../widgets/Grid.svelte';
  import type { GridHandle } from '../../widgets/grid-camera.svelte';
  import GridTable from '../../widgets/GridTable.svelte';
  import { PerRound } from '../../widgets/per-round.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import ToolRow from '../../widgets/ToolRow.svelte';
  import ZoomButton from '../../widgets/ZoomButton.svelte';
  import { fatesIn, forecastOf, movesIn, outcomeOf } from './captions';
  import Dish from './Dish.svelte';
  import HeldTools from './HeldTools.svelte';
  import { cellAt, fateOf } from './life';
  import { OPENING_MOVES } from './limits';
  import { targetOf } from './orders';
  import { Plan } from './plan.svelte';
  import { Playback } from './playback.svelte';
  import { sceneOfReport, sceneWith } from './scene';
  import type { Viruses } from './shapes';
  import StartChoice from './StartChoice.svelte';
  import Tally from './Tally.svelte';
  import type { Text } from './text/en';
  import TurnSheet from './TurnSheet.svelte';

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
  }: BoardProps<Viruses, Text> = $props();

  const plan = new Plan(() => view);
  const playback = new Playback(() => ({ view, events, tempo }));
  let grid = $state<GridHandle>();
  let preview = $state(true);
  let sheetOpen = $state(false);
  const inspected = new PerRound<Square>(() => view.turn);
  const replaying = isReplaying();

  const words = $derived(text.board);
  const nameOf = (seat: Seat): string => at(players, seat).name;
  const carrier = $derived(
    viewer === null || view.ending || replaying ? undefined : at(view.carriers, viewer),
  );
  const canMove = $derived(active && !sent && carrier?.status === 'playing');
  const move = $derived(sent ?? (canMove ? plan.move : undefined));
  const held = $derived(canMove ? plan.held : undefined);

  const stage = $derived(playback.stage);
  /** The last turn, while the board is showing the grid from before its generation. */
  const past = $derived(stage === 'moves' || stage === 'fates' ? view.last : null);
  const scene = $derived(past ? sceneOfReport(past) : sceneWith(view, stage ? undefined : move));
  const sites = $derived(new Map(scene.sites.map((site) => [keyOf(site), site])));
  const selected = $derived(
    stage ? [] : [...scene.orders.map(({ order }) => targetOf(order)), ...(held ? [held] : [])],
  );
  const scorer = $derived(
    stage && view.last?.leaders.length === 1 ? { seat: at(view.last.leaders, 0), shown: !past } : undefined,
  );

  function describe(square: Square): string {
    const site = sites.get(keyOf(square));
    if (!site) return words.square(square, words.empty);
    const virus = site.cell && cellAt(scene.cells, square)?.virus;
    const content =
      virus === undefined ? words.empty : virus === null ? words.clean : words.infected(nameOf(virus));
    return words.outlook(words.square(square, content), site.neighbours.length, fateOf(site));
  }

  const caption = $derived.by(() => {
    if (past) return stage === 'moves' ? movesIn(scene, words) : fatesIn(scene, words);
    if (!stage && inspected.value) return describe(inspected.value);
    if (!stage && viewer !== null && move && carrier?.status === 'playing')
      return forecastOf(view, viewer, scene, words);
    return outcomeOf(view, words, nameOf) || (preview ? words.welcome : words.noPreview);
  });

  const confirmLabel = $derived.by(() => {
    if (carrier?.status !== 'playing') return words.out;
    if (sent) return words.sealed;
    if (move?.type === 'pass') return words.confirmPass;
    if (move?.type !== 'orders')
      return held ? words.chooseStep : carrier.opening ? words.chooseOpening : words.choose;
    return carrier.opening
      ? words.confirmOpening(move.orders.length, OPENING_MOVES)
      : words.order(at(move.orders, 0));
  });

  const spoken = $derived(canMove && (move ?? held) ? `${confirmLabel}. ${caption}` : '');

  function pick(square: Square): void {
    // A tap on the old grid was not aimed at anything in the new one.
    const aimed = !past;
    playback.skip();
    if (!aimed) return;
    const refusal = canMove && viewer !== null ? plan.pick(viewer, square) : undefined;
    inspected.value = refusal || !canMove ? square : undefined;
    if (refusal) explain(refusal);
    else if (canMove) grid?.enlarge();
  }

  function togglePass(): void {
    playback.skip();
    inspected.value = undefined;
    plan.togglePass();
  }

  function confirm(): void {
    if (move) play(move);
    grid?.withdraw();
  }

  function repeat(): void {
    sheetOpen = false;
    playback.repeat();
  }
</script>

<GridTable over={view.ending !== null} unseated={viewer === null} {spoken}>
  {#snippet head()}
    <Tally
      {view}
      cells={past?.moved ?? view.cells}
      {players}
      {scorer}
      {words}
      onopen={() => (sheetOpen = true)}
    />
  {/snippet}

  <Grid
    bind:this={grid}
    area={scene.area}
    label={words.grid}
    {describe}
    rowLabel={String}
    columnLabel={String}
    {selected}
    zoomable
    onpick={pick}
  >
    <Dish
      {scene}
      showFates={stage ? stage === 'fates' : preview && !view.ending}
      offered={held && !stage ? plan.steps.map(targetOf) : []}
      {tempo}
    />
  </Grid>

  {#snippet note()}{caption}{/snippet}

  {#snippet controls()}
    {#if carrier?.status === 'choosing'}
      <StartChoice {view} active={active && !sent} {words} {nameOf} {play} />
    {:else}
      <ToolRow>
        <ZoomButton {grid} />
        {#if held}
          <HeldTools {plan} {words} />
        {:else}
          <CornerButton label={words.preview} pressed={preview} onclick={() => (preview = !preview)}>
            <Eye size="1.3em" />
          </CornerButton>
          <CornerButton label={words.lastTurn} disabled={!view.last} onclick={() => (sheetOpen = true)}>
            <History size="1.3em" />
          </CornerButton>
          {#if carrier}
            <CornerButton
              label={words.pass}
              pressed={move?.type === 'pass'}
              disabled={!canMove}
              onclick={togglePass}
            >
              <SkipForward size="1.3em" />
            </CornerButton>
          {/if}
        {/if}
      </ToolRow>
      {#if carrier}<ConfirmBar
          label={confirmLabel}
          ready={canMove && move !== undefined}
          onconfirm={confirm}
        />{/if}
    {/if}
  {/snippet}
</GridTable>

{#if sheetOpen}
  <TurnSheet {view} {players} {words} onrepeat={repeat} onclose={() => (sheetOpen = false)} />
{/if}
