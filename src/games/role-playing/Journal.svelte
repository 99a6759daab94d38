<!-- @component The campaign as a whole: its evenings, its export, its door and its end. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { entriesOf, entryAt } from '../../equipment/chronicle';
  import Sheet from '../../widgets/Sheet.svelte';
  import { saveText, storyAsText } from '../../widgets/story-export';
  import TextField from '../../widgets/TextField.svelte';
  import { getDesk } from './desk.svelte';
  import { summaryOf, wholeStoryOf } from './export';
  import { isReferee } from './legal';
  import { LIMITS } from './moves';

  const { onturn, onclose }: { onturn: (index: number) => void; onclose: () => void } = $props();
  const EXCERPT = 120;
  const desk = getDesk();
  const { view, viewer, notes, drafts, text, play } = $derived(desk.props);
  const words = $derived(text.journal);
  const leading = $derived(desk.allows({ type: 'end', winner: null }));
  let withSecrets = $state(false);
  let ending = $state(false);
  let winner: Seat | null = $state(null);

  function exportSummary(): void {
    saveText('campaign-summary', storyAsText(text.exported.summary, summaryOf(view, desk.nameOf, text)));
  }

  function exportStory(): void {
    const excerpts = wholeStoryOf(view, desk.nameOf, text, withSecrets ? notes : {});
    saveText('campaign', storyAsText(text.exported.story, excerpts));
  }
</script>

<Sheet title={ending ? words.endTitle : words.title} {onclose}>
  <div class="parts">
    {#if ending}
      <p>{words.endDetail}</p>
      <label>
        {words.winner}
        <select bind:value={winner}>
          <option value={null}>{words.noWinner}</option>
          {#each desk.others.filter((seat) => desk.allows({ type: 'end', winner: seat })) as seat (seat)}
            <option value={seat}>{desk.nameOf(seat)}</option>
          {/each}
        </select>
      </label>
      <button class="button danger" onclick={() => play({ type: 'end', winner }, onclose)}>
        {words.confirmEnd}
      </button>
    {:else}
      {#if view.story.length > 0}
        <button class="button" onclick={() => onturn(0)}>{words.beginning}</button>
      {/if}
      {#each entriesOf(view.summaries) as index, evening (index)}
        <button class="evening" onclick={() => onturn(index)}>
          <strong>{words.evening(evening + 1)}</strong>
          <bdi>{text.wordsIn(entryAt(view.story, index))?.slice(0, EXCERPT)}</bdi>
        </button>
      {/each}
      {#if desk.writing && isReferee(view, viewer)}
        <TextField
          {drafts}
          name="summary"
          label={words.summary}
          limit={LIMITS.passage}
          rows={3}
          action={words.post}
          onsend={(summary: string, clear: () => void) => play({ type: 'summary', text: summary }, clear)}
        />
      {/if}
      <button class="button" onclick={exportSummary}>{words.exportSummary}</button>
      <button class="button" onclick={exportStory}>{words.exportStory}</button>
      {#if viewer !== null}
        <label>{words.withSecrets}<input type="checkbox" bind:checked={withSecrets} /></label>
      {/if}
      {#if leading}
        <label>
          {words.door}
          <input type="checkbox" bind:checked={() => view.doorOpen, (open) => play({ type: 'door', open })} />
        </label>
        <button class="button danger" onclick={() => (ending = true)}>{words.end}</button>
      {/if}
    {/if}
  </div>
</Sheet>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  label,
  .evening {
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: var(--target);
    text-align: start;
  }

  label {
    justify-content: space-between;
  }

  .evening {
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  strong {
    color: var(--jade);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--jade);
  }

  select {
    flex: 1;
    min-width: 0;
    min-height: var(--target);
    padding-inline: 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
  }
</style>
