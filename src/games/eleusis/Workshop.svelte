<!-- @component Where Deus picks, builds or writes the rule, and announces the deck. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Drafts } from '../../widgets/drafts.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import ActionBar from './ActionBar.svelte';
  import Builder from './Builder.svelte';
  import { DECKS, SCALES, type Deck, type Scale } from './cards';
  import { CATALOGUE, GRADES, type Grade } from './catalogue';
  import { Draft, WAYS, type Way } from './draft.svelte';
  import { lawNote } from './law';
  import RuleCard from './RuleCard.svelte';
  import Segments from './Segments.svelte';
  import { LENGTHS, noteId, type Move, type View } from './shapes';
  import type { BoardText } from './text/en/board';
  import Trial from './Trial.svelte';

  interface Props {
    view: View;
    drafts: Drafts;
    words: BoardText;
    /** Missing while no move can be made. */
    play?: (move: Move, onsent: () => void) => void;
  }

  const { view, drafts, words, play }: Props = $props();
  const text = $derived(words.workshop);
  let draft = $state(untrack(() => new Draft(view, drafts)));
  const { terms, law, note, tooLong } = $derived(draft);
  const label = $derived.by(() => {
    if (tooLong) return text.shorten;
    if (note) return text.confirm;
    return draft.way === 'write' ? text.writeFirst : text.choose;
  });

  function deal(): void {
    if (note)
      play?.({ type: 'rule', terms, note: { id: noteId(view.deus), to: [], text: note } }, () =>
        draft.forget(),
      );
  }
</script>

{#snippet trial()}
  {#if law}
    {#key `${lawNote(law)} ${terms.deck} ${terms.scale}`}<Trial {law} {terms} {words} />{/key}
  {/if}
{/snippet}

<div class="workshop">
  <section aria-label={text.title}>
    <details>
      <summary><small>{text.terms}</small>{words.describeTerms(terms)}</summary>
      <div class="terms">
        {#if !view.fixedDeck}
          <Segments
            label={text.deck}
            values={DECKS}
            names={words.decks}
            value={draft.deck}
            onchoose={(deck: Deck) => draft.useDeck(deck)}
          />
        {/if}
        <Segments
          label={text.scale}
          values={SCALES}
          names={words.scales}
          value={draft.scale}
          onchoose={(scale: Scale) => (draft.scale = scale)}
        />
        <label class="switch"><input type="checkbox" bind:checked={draft.wilds} />{text.wilds}</label>
        <TextField {drafts} name={draft.fields.remark} label={text.remark} limit={LENGTHS.remark} rows={2} />
      </div>
    </details>
    <Segments
      label={text.way}
      values={WAYS}
      names={text.ways}
      value={draft.way}
      onchoose={(way: Way) => (draft.way = way)}
    />

    {#if draft.way === 'pick'}
      <p>{text.advice}</p>
      <Segments
        label={text.grade}
        values={GRADES}
        names={text.grades}
        value={draft.grade}
        onchoose={(grade: Grade) => (draft.grade = grade)}
      />
      {#each CATALOGUE as entry, place (place)}
        {#if entry.grade === draft.grade}
          <button
            type="button"
            class="entry"
            aria-pressed={entry.law === law}
            onclick={() => (draft.picked = entry.law)}
          >
            <b>{place + 1}</b>{words.describeLaw(entry.law, terms.deck)}
          </button>
          {#if entry.law === law}{@render trial()}{/if}
        {/if}
      {/each}
    {:else if draft.way === 'build'}
      <Builder bind:draft {words} />
      {#if law}<RuleCard title={words.deus.rule} rule={words.describeLaw(law, terms.deck)} />{/if}
      {@render trial()}
    {:else}
      <TextField {drafts} name={draft.fields.written} label={text.free} limit={LENGTHS.rule} rows={4} />
      <p>{text.freeAdvice}</p>
    {/if}
  </section>
  <ActionBar {label} onconfirm={note && play && !tooLong ? deal : undefined} />
</div>

<style>
  .workshop {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    width: min(100%, 37.5rem);
    height: 100%;
    margin-inline: auto;
  }

  section,
  .terms {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 8px;
  }

  section {
    --focus: var(--jade);

    padding: 10px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  summary {
    min-height: var(--target);
    font-size: 0.9rem;
    font-weight: 600;
    cursor: pointer;
  }

  small::after {
    display: block;
    content: '';
  }

  small,
  p {
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 400;
  }

  .switch {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--target);
  }

  .switch input {
    width: 22px;
    height: 22px;
    accent-color: var(--jade);
  }

  .entry {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--target);
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    font-size: 0.92rem;
    line-height: 1.25;
    text-align: start;
  }

  .entry b {
    flex: 0 0 1.3em;
    color: var(--jade);
    font-family: var(--font-display);
    text-align: center;
  }

  .entry[aria-pressed='true'] {
    border-color: var(--brass-deep);
    box-shadow: 0 0 0 2px var(--brass);
  }
</style>
