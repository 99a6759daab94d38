<!-- @component A deck as text. What is typed is kept as a draft until it is used, even over a reload. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { deckOf, readDeck, type DeckFault, type DeckField } from '../../engine/custom-deck';
  import { Drafts } from '../../widgets/drafts.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { houseText, wordDeckFault } from '../text';

  interface Props {
    name: string;
    label: string;
    field: DeckField;
    deck: string;
    onsave: (deck: string) => void;
    onclose: () => void;
  }

  const { name, label, field, deck, onsave, onclose }: Props = $props();
  const FAULTS_SHOWN = 2;
  const text = houseText.deck;
  const id = $props.id();
  const drafts = new Drafts('deck', getRoom().state.lobby.game);

  let box = $state<HTMLTextAreaElement>();
  let typed = $state(untrack(() => drafts.get(name) || deck));
  let tried = $state(false);
  const { cards, repeats, faults } = $derived(readDeck(field, typed));
  // Every deck is too small while it is being written.
  const shown = $derived(faults.filter(({ code }) => tried || code !== 'fewCards'));

  function type(changed: string): void {
    typed = changed;
    drafts.set(name, changed);
  }

  function addUsual(): void {
    const held = new Set(cards.map((card) => field.keyOf(card)));
    const missing = field.usual.filter((card) => !held.has(field.keyOf(card)));
    type(deckOf([typed.trimEnd(), ...missing].filter(Boolean)));
  }

  function pointAt(fault: DeckFault): void {
    if (!box || !('line' in fault)) return;
    const lines = typed.split('\n');
    const end = deckOf(lines.slice(0, fault.line)).length;
    // A browser scrolls to the caret on taking the focus, but not to a selection.
    box.setSelectionRange(end, end);
    box.focus();
    box.setSelectionRange(end - (lines[fault.line - 1]?.length ?? 0), end);
  }

  function use(chosen: string): void {
    onsave(chosen);
    drafts.clear(name);
    onclose();
  }

  function save(): void {
    tried = true;
    if (faults[0]) pointAt(faults[0]);
    else use(deckOf(cards));
  }
</script>

<Sheet title={label} {onclose}>
  <div class="field">
    <label class="label" for={id}>{text.label}</label>
    <textarea
      {id}
      class="input"
      rows="8"
      dir="auto"
      autocapitalize="off"
      aria-invalid={shown.length > 0}
      aria-describedby="{id}-note"
      bind:this={box}
      bind:value={() => typed, type}></textarea>
    <p id="{id}-note" class="hint">
      {cards.length > 0 ? text.tally(cards.length, repeats) : text.hint(field.perPlayer)}
    </p>
    <div role="alert">
      {#each shown.slice(0, FAULTS_SHOWN) as fault, index (index)}
        <p class="error">{wordDeckFault(fault)}</p>
      {/each}
      {#if shown.length > FAULTS_SHOWN}<p class="error">
          {text.moreFaults(shown.length - FAULTS_SHOWN)}
        </p>{/if}
    </div>
    <div class="actions">
      <button class="button quiet" onclick={addUsual}>{text.addUsual}</button>
      {#if deck && cards.length > 0}
        <button class="button quiet" onclick={() => use('')}>{text.useUsual}</button>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <div class="actions">
      <button class="button primary" onclick={save}>{cards.length > 0 ? text.save : text.useUsual}</button>
    </div>
  {/snippet}
</Sheet>

<style>
  textarea {
    resize: vertical;
    /* Each line takes its own direction. */
    unicode-bidi: plaintext;
  }

  .quiet {
    padding-inline: 4px;
    font-size: 0.875rem;
  }
</style>
