<!-- @component Where a Bard writes a passage, or the winner the ending. -->
<script lang="ts">
  import Passage from '../../widgets/Passage.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import type { Desk } from './desk.svelte';
  import { check } from './legal';
  import { PASSAGE_LENGTH } from './limits';
  import type { Move } from './shapes';

  const { desk, card, onclose }: { desk: Desk; card: string | null; onclose: () => void } = $props();
  const { view, text, drafts } = $derived(desk);
  const words = $derived(text.board);
  const RECALLED_WORDS = 30;

  const ending = $derived(view.phase === 'ending');
  const moveOf = (prose: string): Move =>
    ending ? { type: 'finish', text: prose } : { type: 'tell', card, text: prose };
  const typed = $derived(drafts.get('passage').trim());
  const refusal = $derived(typed ? check(view, moveOf(typed)) : undefined);
  const lastWords = $derived(view.tale.at(-1)?.text.split(/\s+/).slice(-RECALLED_WORDS).join(' '));

  /** The cards that a bot Barkeep would not know by the names that this device shows. */
  const sought = $derived(
    [card ?? [], view.looseEnds]
      .flat()
      .filter((held) => !ending && desk.isBot(view.barkeep) && words.cardName(held) !== held),
  );

  function send(prose: string, clear: () => void): void {
    desk.attempt(moveOf(prose), () => {
      clear();
      onclose();
    });
  }
</script>

<Sheet title={ending ? words.writeEnding : card ? words.bringIn(card) : words.tellWithout} {onclose}>
  {#if lastWords}
    <blockquote><small>{words.soFar}</small><Passage text={lastWords} prose /></blockquote>
  {/if}
  {#if view.looseEnds.length > 0}<p>{words.toTie(view.looseEnds)}</p>{/if}
  {#if sought.length > 0}<p>{words.botListens(sought)}</p>{/if}
  <TextField
    {drafts}
    name="passage"
    label={words.passage}
    limit={PASSAGE_LENGTH}
    rows={7}
    problem={refusal && text.refusals[refusal.code]()}
    action={words.send}
    onsend={send}
  />
  <p>{words.advice(typed ? typed.split(/\s+/).length : 0)}</p>
</Sheet>

<style>
  blockquote {
    margin-bottom: 8px;
    padding-inline-start: 10px;
    border-inline-start: 3px solid var(--brass);
    font-size: 0.9rem;
  }

  p,
  small {
    color: var(--ink-soft);
    font-size: 0.82rem;
  }
</style>
