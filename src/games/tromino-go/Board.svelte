<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import History from '@lucide/svelte/icons/history';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Square } from '../../equipment/grid';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import type { GridHandle } from '../../widgets/grid-camera.svelte';
  import GridTable from '../../widgets/GridTable.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import ToolRow from '../../widgets/ToolRow.svelte';
  import ZoomButton from '../../widgets/ZoomButton.svelte';
  import { Aim } from './aim.svelte';
  import { Captions } from './captions';
  import ConcedeSheet from './ConcedeSheet.svelte';
  import Duel from './Duel.svelte';
  import { letterOf } from './notation';
  import { dueIn, isMoving, opponentOf } from './placing';
  import Playfield from './Playfield.svelte';
  import { Recap } from './recap.svelte';
  import RoundsSheet from './RoundsSheet.svelte';
  import { afterPlay } from './rules';
  import type { Round, TrominoGo } from './shapes';
  import { survey } from './survey';
  import type { Text } from './text/en';
  import { covers } from './tromino';

  const { view, viewer, players, active, sent, tempo, text, play, explain }: BoardProps<TrominoGo, Text> =
    $props();

  const aim = new Aim(() => view);
  const recap = new Recap(() => view);
  const replaying = isReplaying();
  let grid = $state<GridHandle>();
  let sheet = $state<'concede' | 'rounds'>();
  /** A piece that was tapped to see its group, until the position changes. */
  let inspected = $state.raw<{ square: Square; round: Round }>();

  const words = $derived(text.board);
  const nameOf = (seat: Seat): string => at(players, seat).name;
  const captions = $derived(new Captions(words, nameOf));

  const round = $derived(recap.shown?.round ?? view.round);
  const due = $derived(dueIn(view.round));
  const live = $derived(!recap.shown && !view.ending);
  const seated = $derived(viewer !== null && !view.ending && !replaying);
  const onTurn = $derived(seated && live && due.seat === viewer);
  const canPlay = $derived(onTurn && active && !sent);
  const move = $derived(onTurn ? aim.move : undefined);
  const foreseen = $derived(move && move.type !== 'pass' ? afterPlay(round, move) : undefined);
  const pieces = $derived(
    foreseen?.pieces ?? round.pieces.filter((piece) => !onTurn || piece !== aim.lifted),
  );
  const surveyed = $derived(survey(pieces));
  const offered = $derived(viewer !== null && at(view.round.offers, opponentOf(viewer)) > 0);

  const inspectedGroup = $derived.by(() => {
    const square = inspected?.round === round ? inspected.square : undefined;
    return square && surveyed.groups.find((group) => group.pieces.some((piece) => covers(piece, square)));
  });
  const spotlight = $derived(
    inspectedGroup ? [inspectedGroup] : live ? [] : surveyed.groups.filter(({ edges }) => edges.length === 0),
  );

  const caption = $derived.by(() => {
    if (inspectedGroup) return captions.group(inspectedGroup);
    if (live) return foreseen ? captions.foresight(foreseen, surveyed) : captions.hindsight(view, surveyed);
    const ending = view.ending && !recap.isRecalled ? words.ending(view.ending, nameOf) : '';
    return `${recap.shown ? words.result(recap.shown, nameOf) : ''} ${ending}`;
  });

  const confirmLabel = $derived.by(() => {
    if (!onTurn) return words.waiting;
    if (move?.type === 'pass') return words.pass;
    if (move) return words.confirm(letterOf(due.letter, due.seat === round.starter), isMoving(round));
    if (isMoving(round) && !aim.lifted) return words.choosePiece;
    return round.pieces.length === 0 ? words.chooseAnywhere : words.choose;
  });

  const spoken = $derived(canPlay && move ? `${text.advise?.(move, view, nameOf) ?? ''} ${caption}` : '');

  function pick(square: Square): void {
    const piece = round.pieces.find((each) => covers(each, square));
    const isDue = piece?.seat === due.seat && piece.letter === due.letter;
    if (canPlay && (!piece || (isDue && isMoving(round)))) {
      inspected = undefined;
      const refusal = aim.pick(square);
      if (refusal) explain(refusal);
      else if (aim.ghost) grid?.enlarge();
    } else {
      inspected = piece && !inspectedGroup?.pieces.includes(piece) ? { square, round } : undefined;
    }
  }

  function rotate(): void {
    inspected = undefined;
    aim.rotate();
  }

  function confirm(): void {
    if (move) play(move);
    grid?.withdraw();
  }

  function recall(index: number): void {
    sheet = undefined;
    recap.recall(index);
  }
</script>

<GridTable over={view.ending !== null} unseated={viewer === null} {spoken}>
  {#snippet head()}
    <Duel
      {round}
      number={(recap.index ?? view.finished.length) + 1}
      {live}
      points={view.points}
      {players}
      {words}
    />
  {/snippet}

  <Playfield
    bind:grid
    {round}
    {pieces}
    survey={surveyed}
    aim={onTurn ? aim : undefined}
    {spotlight}
    {tempo}
    {words}
    {nameOf}
    onpick={pick}
  />

  {#snippet note()}{caption}{/snippet}

  {#snippet controls()}
    <ToolRow>
      <ZoomButton {grid} />
      {#if onTurn && aim.lifted}
        <CornerButton label={words.putBack} disabled={!canPlay} onclick={() => aim.putBack()}>
          <Undo size="1.3em" />
        </CornerButton>
      {:else if !seated && recap.isRecalled}
        <CornerButton label={words.backToPlay} onclick={() => recap.dismiss()}>
          <Undo size="1.3em" />
        </CornerButton>
      {:else}
        <CornerButton
          label={words.rounds}
          disabled={view.finished.length === 0}
          onclick={() => (sheet = 'rounds')}
        >
          <History size="1.3em" />
        </CornerButton>
      {/if}
      {#if seated}
        <CornerButton
          label={offered ? words.offer : words.concede}
          pressed={offered || undefined}
          disabled={!active || !live}
          onclick={() => (sheet = 'concede')}
        >
          <Flag size="1.3em" />
        </CornerButton>
        <CornerButton label={words.turn} disabled={!canPlay || !aim.canTurn} onclick={rotate}>
          <RotateCw size="1.3em" />
        </CornerButton>
      {/if}
    </ToolRow>
    {#if seated}
      {#if recap.shown}
        <button type="button" class="button primary" data-testid="dismiss" onclick={() => recap.dismiss()}>
          {recap.isRecalled ? words.backToPlay : words.nextRound}
        </button>
      {:else}
        <ConfirmBar label={confirmLabel} ready={canPlay && move !== undefined} onconfirm={confirm} />
      {/if}
    {/if}
  {/snippet}
</GridTable>

{#if sheet === 'concede' && viewer !== null && live}
  <ConcedeSheet {view} seat={viewer} {words} {nameOf} {play} onclose={() => (sheet = undefined)} />
{:else if sheet === 'rounds'}
  <RoundsSheet
    finished={view.finished}
    {words}
    {nameOf}
    onshow={recall}
    onclose={() => (sheet = undefined)}
  />
{/if}

<style>
  /* The size of the bar that it stands in for, so that the grid does not move. */
  .button {
    width: min(100%, 24em);
    height: max(var(--target), 2.9em);
    font-size: 1.1em;
  }
</style>
