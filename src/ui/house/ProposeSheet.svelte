<script lang="ts">
  import type { OptionValue } from '../../engine/options';
  import { endorsementsNeeded, membersOf } from '../../session/house/procedure';
  import { MAX_TITLE_LENGTH } from '../../session/house/schemas';
  import Sheet from '../../widgets/Sheet.svelte';
  import OptionRow from '../lobby/OptionRow.svelte';
  import { getRoom } from '../table/room.svelte';
  import { houseText } from '../text';
  import type { ProposalDraft } from './proposal-draft';

  const { draft, onclose }: { draft: ProposalDraft; onclose: () => void } = $props();
  const text = houseText.form;
  const room = getRoom();
  const { lobby, kit } = $derived(room.state);
  const locals = $derived(room.locals.filter(({ seated }) => seated));
  const needed = $derived(endorsementsNeeded(membersOf(lobby).length));
  const options = $derived({ ...lobby.options, ...draft.changes });
  let chosen: string | undefined = $state();
  let problem: string | undefined = $state();
  const person = $derived((locals.find(({ id }) => id === chosen) ?? locals[0])?.id ?? '');

  async function propose(): Promise<void> {
    const refusal = await room.session.edit({
      type: 'house',
      act: { type: 'propose', person, name: draft.name, options },
    });
    if (refusal) problem = room.wordsFor(refusal);
    else onclose();
  }
</script>

<Sheet title={needed === 0 ? houseText.keepAlone : houseText.propose} {onclose}>
  <div class="stack" oninput={() => (problem = undefined)}>
    <label class="field">
      <span class="label">{text.name}</span>
      <input
        class="input"
        dir="auto"
        maxlength={MAX_TITLE_LENGTH}
        autocomplete="off"
        placeholder={text.example}
        bind:value={() => draft.name, (name) => (draft.name = name)}
      />
    </label>
    {#if locals.length > 1}
      <label class="field">
        <span class="label">{text.proposer}</span>
        <select class="input" bind:value={() => person, (id) => (chosen = id)}>
          {#each locals as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    <div class="card-panel rows">
      {#each Object.entries(kit.rules.options) as [name, field] (name)}
        <OptionRow
          {name}
          {field}
          value={options[name] ?? field.initial}
          ondraft={(value: OptionValue) => draft.change(name, value)}
        />
      {/each}
    </div>
  </div>
  {#snippet footer()}
    <div class="field">
      {#if problem}
        <p class="error" role="alert">{problem}</p>
      {:else}
        <p class="hint">{text.needs(needed)}</p>
      {/if}
      <button class="button primary" onclick={propose}>{text.submit(needed === 0)}</button>
    </div>
  {/snippet}
</Sheet>
