<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import DiceRoll from '../../widgets/DiceRoll.svelte';
  import Passage from '../../widgets/Passage.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import { seatColour } from '../../widgets/seat-marks';
  import { getDesk } from './desk.svelte';
  import { readSecretRoll } from './secret-roll';
  import type { Entry } from './shapes';

  const { entry }: { entry: Entry } = $props();
  const desk = getDesk();
  const { viewer, notes, text } = $derived(desk.props);
  // A replay has no whispers, so everyone sees only that there was one.
  const replaying = isReplaying();
  const privy = $derived(
    !replaying && 'note' in entry && viewer !== null && [entry.seat, ...entry.to].includes(viewer),
  );
  const note = $derived('note' in entry && privy ? (notes[entry.note] ?? text.unreadable) : undefined);
  const rolled = $derived(
    entry.type === 'roll' ? entry : entry.type === 'secretRoll' && note ? readSecretRoll(note) : undefined,
  );
  const words = $derived(rolled ? rolled.purpose : (note ?? text.wordsIn(entry)));
  const prose = $derived(['narration', 'stockScene', 'summary'].includes(entry.type));
</script>

<article
  class={{ prose, privy, summary: entry.type === 'summary', aside: words === undefined }}
  style:--colour={seatColour(entry.seat)}
>
  <header>
    {#if 'note' in entry}<Lock size="0.75em" />{/if}{text.headingOf(entry, desk.nameOf)}
  </header>
  {#if words}<Passage text={words} {prose} />{/if}
  {#if rolled}
    {#each rolled.rolls as roll, place (place)}<DiceRoll dice={rolled.dice} {roll} />{/each}
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  article:not(.prose, .aside) {
    padding: 5px 10px 7px;
    border-inline-start: 4px solid var(--colour);
    border-radius: 4px 10px 10px 4px;
    background: var(--panel);
  }

  header {
    display: flex;
    gap: 5px;
    align-items: center;
    color: var(--ink-soft);
    font-size: 0.8125em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .aside header {
    justify-content: center;
    font-style: italic;
    font-weight: 400;
    text-align: center;
  }

  .privy {
    outline: 1px dashed var(--brass-deep);
  }

  .summary {
    padding-block: 8px 10px;
    border-block: 3px double var(--brass-deep);
  }
</style>
