<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import { isReplaying } from '../../widgets/replaying';
  import { getSetting } from '../../widgets/setting';
  import Sheet from '../../widgets/Sheet.svelte';
  import TableFrame from '../../widgets/TableFrame.svelte';
  import CardRow from './CardRow.svelte';
  import { FILES_LIMIT } from './cards';
  import Console from './Console.svelte';
  import Controls from './Controls.svelte';
  import Dossier from './Dossier.svelte';
  import { Draft } from './draft.svelte';
  import Handle from './Handle.svelte';
  import { mayShout } from './legal';
  import Node from './Node.svelte';
  import Piles from './Piles.svelte';
  import Readout from './Readout.svelte';
  import { LINGER } from './rules';
  import { lastTurn, leftOf, othersFrom, ownFiles, rightOf } from './seats';
  import { TURN_LIMIT, type Hackers } from './shapes';
  import type { HackersText } from './text/en';

  const props: BoardProps<Hackers, HackersText> = $props();
  const { view, viewer, players, text } = $derived(props);
  const words = $derived(text.board);

  const draft = new Draft(() => props);
  const setting = $derived.by(getSetting());
  const replaying = isReplaying();
  let sheet = $state<Seat | 'log'>();
  let screen = $state<HTMLElement>();

  const nameOf = (seat: Seat): string => at(players, seat).name;
  const lines = $derived(view.log.map((event) => words.announce(event, nameOf)));
  const others = $derived(viewer === null ? range(view.hands.length) : othersFrom(view, viewer));
  const left = $derived(nameOf(leftOf(view, viewer ?? 0)));
  const right = $derived(nameOf(rightOf(view, viewer ?? 0)));
  const progress = $derived.by(() => {
    if (view.step === 'over') return words.asks.over;
    if (view.calledOn === null) return words.turn(view.turn + 1, TURN_LIMIT);
    return words.turnsLeft(lastTurn(view) - view.turn + 1);
  });
  const waiting = $derived.by(() => {
    if (draft.step !== 'pass') return draft.step ? text.ask(view) : progress;
    return draft.picks.cards.length === 0 ? words.chooseLeft(left) : words.chooseRight(right);
  });

  // Someone who confirmed by keyboard is taken to the first choice for their next move.
  const question = $derived(draft.step && `${draft.step} ${view.question}`);
  $effect(() => {
    if (question && screen?.querySelector('[data-testid="confirm"]:focus-visible'))
      screen.querySelector<HTMLElement>('[data-choice]')?.focus({ preventScroll: true });
  });
</script>

<TableFrame>
  <div
    class={[
      'terminal',
      'screen',
      {
        watching: viewer === null,
        beside: setting === 'hand',
        large: setting === 'screen',
        endgame: view.calledOn !== null,
      },
    ]}
    bind:this={screen}
  >
    <div class="network">
      <div class="nodes">
        {#each others as seat (seat)}
          <Node {view} player={at(players, seat)} {words} onopen={() => (sheet = seat)} />
        {/each}
      </div>
      <div class="middle">
        <Piles {view} {draft} {words} />
        <Console
          {lines}
          calling={props.active && !props.sent && mayShout(view)}
          {words}
          onopen={() => (sheet = 'log')}
          onshout={() => props.play({ type: 'shout' })}
        />
      </div>
      <Readout {view} {draft} {nameOf} {words} />
    </div>
    {#if viewer !== null}
      <div class="home">
        <CardRow
          zone="files"
          label={words.ownFiles}
          cards={ownFiles(view)}
          places={FILES_LIMIT}
          encrypted={view.encrypted}
          {draft}
          {words}
        >
          <div class="owner">
            <Handle {view} player={at(players, viewer)} {words} />
            <span>{words.ownFiles}</span>
            {#if view.calledOn !== null && view.step !== 'over'}<strong>{progress}</strong>{/if}
          </div>
        </CardRow>
        <CardRow
          zone="hand"
          label={words.ownHand}
          cards={draft.hand}
          tags={draft.step === 'pass' ? [words.toLeft(left), words.toRight(right)] : []}
          {draft}
          {words}
        />
        {#if !replaying}<Controls {draft} {waiting} {words} play={props.play} />{/if}
      </div>
    {/if}
    {#if props.tempo > 0 && props.events.some(({ type }) => type === 'called')}
      <div class="flash" aria-hidden="true" style:animation-duration="{LINGER.called * props.tempo}ms">
        {words.call}
      </div>
    {/if}
  </div>
</TableFrame>

{#if sheet !== undefined}
  <Sheet title={sheet === 'log' ? words.log : nameOf(sheet)} onclose={() => (sheet = undefined)}>
    <div class="terminal printout">
      {#if sheet === 'log'}
        {#each [...lines].reverse() as line, index (index)}<p>{line}</p>{:else}{words.booting}{/each}
      {:else}
        <Dossier {view} seat={sheet} {words} />
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  /* The terminal has a palette of its own, and is dark in both themes. */
  .terminal {
    --screen: #04110a;
    --trace: #17492c;
    --dim: #58b67f;
    --phosphor: #5dff9b;
    --bright: #dcffe9;
    --alarm: #ff7ad9;
    --baud-300: #5dff9b;
    --baud-1200: #6fd3ff;
    --baud-2400: #ffc857;
    --focus: var(--bright);

    color: var(--phosphor);
    font-family: ui-monospace, 'SF Mono', menlo, consolas, 'DejaVu Sans Mono', monospace;
    line-height: 1.25;
  }

  .screen {
    --tile: 6.2em;

    position: relative;
    display: grid;
    grid-template: minmax(0, 1.1fr) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3em;
    max-width: 46em;
    height: 100%;
    margin-inline: auto;
    padding: 0.6em;
    overflow: clip;
    border-radius: 12px 12px 0 0;
    background: repeating-linear-gradient(transparent 0 2px, rgb(93 255 155 / 4%) 2px 3px), var(--screen);
    box-shadow:
      inset 0 0 0 1px var(--trace),
      inset 0 0 3em rgb(93 255 155 / 8%);
    font-size: clamp(0.6875rem, min(3.4cqw, 2.25cqh), 1.2rem);
  }

  .endgame {
    box-shadow:
      inset 0 0 0 1.5px var(--alarm),
      inset 0 0 3em color-mix(in srgb, var(--alarm) 16%, transparent);
  }

  .network,
  .home {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.45em;
  }

  .home {
    grid-template-rows: minmax(0, 1fr) minmax(0, 1.1fr) auto;
  }

  .nodes {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.35em;
  }

  .middle {
    display: flex;
    gap: 0.45em;
  }

  .owner {
    display: flex;
    flex: 0 1 7.5em;
    flex-direction: column;
    gap: 0.2em;
    min-width: 0;
    color: var(--dim);
  }

  strong {
    color: var(--alarm);
  }

  /* On a shared device the curtain hangs at the foot. */
  .watching {
    grid-template-rows: minmax(0, 34em);
    padding-bottom: calc(150px * var(--overhang));
  }

  .watching .nodes {
    grid-auto-flow: row;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .flash {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 0.5em;
    background: color-mix(in srgb, var(--screen) 88%, transparent);
    color: var(--alarm);
    font-size: min(4.6em, 18cqw);
    font-weight: 700;
    line-height: 1;
    text-align: center;
    text-shadow:
      0.05em 0 var(--baud-1200),
      0 0 0.5em var(--alarm);
    opacity: 0;
    pointer-events: none;
    animation-name: flash;
  }

  .printout {
    padding: 0.6em 0.9em;
    border-radius: var(--radius-small);
    background: var(--screen);
    color: var(--bright);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }

  p {
    margin-block: 0.3em;
  }

  /* The table screen lists the others' FILES, so here their pictures and values will do. */
  .beside:not(.watching) {
    --tile: 8.4em;
    --file-flow: column;
    --file-name: none;
    --files-height: 1.7em;

    grid-template-rows: minmax(0, 0.75fr) minmax(0, 1fr);
  }

  .beside .middle {
    --tile: 5.6em;
  }

  @container table (max-width: 17rem) {
    .screen.terminal {
      --file-flow: column;
      --file-name: none;
      --files-height: 1.7em;

      padding: 0.3em;
    }

    .terminal .middle {
      --tile: 4em;
    }

    .owner {
      flex-basis: 100%;
      flex-flow: row wrap;
      gap: 0 0.5em;
    }
  }

  @container table (min-aspect-ratio: 3 / 2) or ((min-width: 32.5rem) and (max-height: 27.5rem)) {
    .screen {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.8em;
      max-width: 68em;
      font-size: clamp(0.6875rem, min(1.75cqw, 3.9cqh), 1.2rem);
    }

    .screen:not(.watching) {
      grid-template-rows: minmax(0, 27em);
      align-content: center;
    }

    .watching {
      grid-template-columns: minmax(0, 1fr);
      padding-bottom: calc(80px * var(--overhang));
    }

    .watching .nodes {
      grid-auto-flow: column;
      grid-template-columns: none;
    }

    .watching .network {
      grid-template: auto minmax(0, 12em) / minmax(0, 2fr) minmax(0, 1fr);
      align-content: center;
    }

    .watching .network > .nodes {
      grid-column: 1 / -1;
    }

    .large {
      --files-height: 6em;
      --tile: 7em;

      max-width: none;
      font-size: min(1.9cqw, 3.9cqh);
    }
  }

  @keyframes flash {
    10%,
    75% {
      opacity: 1;
    }
  }
</style>
