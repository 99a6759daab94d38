<!-- @component Where the viewer adds to the story. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import TextField from '../../widgets/TextField.svelte';
  import { getDesk } from './desk.svelte';
  import DiceTray from './DiceTray.svelte';
  import { isReferee } from './legal';
  import Listeners from './Listeners.svelte';
  import { LIMITS, type Move } from './moves';

  const { onsent }: { onsent: () => void } = $props();
  const desk = getDesk();
  const { view, viewer, sent, drafts, text, play } = $derived(desk.props);
  const modes = $derived([
    ...(isReferee(view, viewer) ? (['narrate'] as const) : []),
    ...(['say', 'whisper', 'roll'] as const),
  ]);
  // Kept with the drafts, so that a reload comes back to the words that were being written.
  const mode = $derived(
    modes.find((one) => one === drafts.get('mode')) ?? (viewer === view.master ? 'narrate' : 'say'),
  );
  let listeners: Seat[] = $state([]);

  function send(move: Move, clear?: () => void): void {
    // A seat has one move on its way at a time. The next stays a draft until then.
    if (sent) return;
    play(move, () => {
      clear?.();
      onsent();
    });
  }
</script>

<div class="pen">
  {#if view.heir === viewer}
    <div class="modes">
      <button class="button primary" onclick={() => play({ type: 'accept' })}>{text.offer.accept}</button>
      <button class="button quiet" onclick={() => play({ type: 'decline' })}>{text.offer.decline}</button>
    </div>
  {/if}
  <div class="modes" role="group" aria-label={text.pen.label}>
    {#each modes as one (one)}
      <button class="mode" aria-pressed={one === mode} onclick={() => drafts.set('mode', one)}>
        {text.pen.modes[one]}
      </button>
    {/each}
    {#if view.floor === viewer && viewer !== view.master}
      <button class="button primary" onclick={() => play({ type: 'call', seat: view.master })}>
        {text.pen.handBack}
      </button>
    {/if}
  </div>
  {#if mode === 'roll'}
    <DiceTray {send} />
  {:else}
    {#if mode === 'whisper'}<Listeners label={text.pen.listeners} bind:chosen={listeners} />{/if}
    <TextField
      {drafts}
      name={mode}
      label={text.pen.labels[mode]}
      limit={LIMITS.passage}
      rows={2}
      action={sent ? text.pen.sending : text.pen.send}
      onsend={(words: string, clear: () => void) =>
        send(
          mode === 'whisper'
            ? { type: mode, note: desk.noteTo(listeners, words) }
            : { type: mode, text: words },
          clear,
        )}
    />
  {/if}
</div>

<style>
  .pen {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .modes {
    display: flex;
    flex-wrap: wrap;
    border-radius: 12px;
    background: var(--felt-well);
    font-size: 0.875em;
  }

  .modes > * {
    flex: 1 1 auto;
    padding-inline: 4px;
    outline-offset: -3px;
  }

  .mode {
    min-height: var(--target);
    border-radius: 12px;
    color: var(--on-felt-soft);
    font-weight: 600;
  }

  .mode[aria-pressed='true'] {
    background: var(--felt-deep);
    box-shadow: inset 0 -3px 0 var(--brass);
    color: var(--on-felt);
  }
</style>
