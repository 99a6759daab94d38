<!-- @component One person's character sheet, and what the viewer can do about them. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { tidyLine, tidyPassage } from '../../equipment/words';
  import Passage from '../../widgets/Passage.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { getDesk } from './desk.svelte';
  import { rankOf } from './export';
  import { LIMITS, type Move } from './moves';
  import { billing } from './wording';

  const { seat, onclose }: { seat: Seat; onclose: () => void } = $props();
  const desk = getDesk();
  const { view, drafts, text, play } = $derived(desk.props);
  const member = $derived(at(view.members, seat));
  const names = $derived({ open: `editing-${seat}`, character: `character-${seat}`, sheet: `sheet-${seat}` });
  const mayEdit = $derived(desk.allows({ type: 'sheet', seat, character: '', text: '' }));
  const editing = $derived(mayEdit && drafts.get(names.open) !== '');
  const edited: Move = $derived({
    type: 'sheet',
    seat,
    character: tidyLine(drafts.get(names.character)),
    text: tidyPassage(drafts.get(names.sheet)),
  });
  const actions = $derived.by(() => {
    const words = text.member;
    const all: [string, Move][] = [
      [words.call(desk.nameOf(seat)), { type: 'call', seat }],
      [words.admit, { type: 'admit', seat }],
      [words.refuse, { type: 'refuse', seat }],
      [words.appoint, { type: 'appoint', seat }],
      [words.dismiss, { type: 'dismiss', seat }],
    ];
    if (seat !== view.heir) all.push([words.offer, { type: 'offer', seat }]);
    else if (view.viewer === view.master) all.push([words.withdraw, { type: 'decline' }]);
    if (seat === view.master) all.push([words.claim, { type: 'claim' }]);
    return all.filter(([, move]) => desk.allows(move));
  });

  function edit(): void {
    drafts.set(names.character, member.character);
    drafts.set(names.sheet, member.sheet);
    drafts.set(names.open, 'open');
  }

  function finish(): void {
    for (const name of Object.values(names)) drafts.clear(name);
  }
</script>

<Sheet title={billing(member.character, desk.nameOf(seat))} {onclose}>
  <div class="parts">
    {#if editing}
      <TextField {drafts} name={names.character} label={text.member.character} limit={LIMITS.character} />
      <TextField
        {drafts}
        name={names.sheet}
        label={text.member.sheet}
        placeholder={text.member.placeholder}
        limit={LIMITS.sheet}
        rows={7}
      />
      <button
        class="button primary"
        aria-disabled={!desk.allows(edited)}
        onclick={() => play(edited, finish)}
      >
        {text.member.save}
      </button>
      <button class="button" onclick={finish}>{text.member.discard}</button>
    {:else}
      <p class="rank">{text.ranks[rankOf(view, seat)]}</p>
      <div class="paper"><Passage text={member.sheet || text.member.empty} /></div>
      {#if mayEdit}<button class="button" onclick={edit}>{text.member.edit}</button>{/if}
      {#each actions as [label, move] (move.type)}
        <button
          class={['button', { primary: ['call', 'admit'].includes(move.type) }]}
          onclick={() => play(move, onclose)}
        >
          {label}
        </button>
      {/each}
    {/if}
  </div>
</Sheet>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .rank {
    color: var(--ink-soft);
  }

  .paper {
    padding: 12px;
    border-block: 3px double var(--brass-deep);
    background: var(--panel);
  }
</style>
