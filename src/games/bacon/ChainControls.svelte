<!-- @component Adds to a chain one name at a time, and seals it once it reaches the other actor. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { sameName } from '../../equipment/film-names';
  import { suggestActors, suggestTitles } from '../../equipment/films';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import type { Drafts } from '../../widgets/drafts.svelte';
  import type { ChainDraft } from './chain-draft';
  import { linkCount, MOST_LINKS, nameFault } from './chains';
  import NameField from './NameField.svelte';
  import type { Move } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    draft: ChainDraft;
    drafts: Drafts;
    text: Text;
    play: (move: Move) => void;
  }

  const { draft, drafts, text, play }: Props = $props();
  const words = $derived(text.board);
  let passing = $state(false);

  function suggest(typed: string): string[] {
    if (draft.wantsFilm) return suggestTitles(typed, 5);
    return typed ? suggestActors(typed, 5) : [draft.goal];
  }

  function problem(typed: string): string | undefined {
    const lastChance = !draft.wantsFilm && linkCount(draft.chain) === MOST_LINKS - 1;
    if (lastChance && !sameName(typed, draft.goal)) return text.refusals.chainTooLong('');
    const fault = nameFault(typed);
    return fault && text.refusals[fault.code]('');
  }

  function undo(): void {
    passing = false;
    draft.undo();
  }
</script>

{#if passing}
  <ConfirmBar label={words.confirmPass} ready onconfirm={() => play({ type: 'pass' })} />
{:else if draft.complete}
  <ConfirmBar
    label={words.sealChain(linkCount(draft.chain))}
    ready
    onconfirm={() => play({ type: 'chain', chain: draft.chain })}
  />
{:else}
  <NameField
    {drafts}
    name={draft.field}
    label={draft.wantsFilm ? words.filmLabel(draft.last) : words.costarLabel(draft.last)}
    action={words.add}
    {suggest}
    {problem}
    {words}
    onsend={(name: string) => draft.add(name)}
  />
{/if}
<div class="tools">
  <button class="button quiet" aria-disabled={draft.chain.length === 1} onclick={undo}>
    <Undo size="1.1em" aria-hidden="true" />{words.undo}
  </button>
  <button class="button quiet" onclick={() => (passing = !passing)}>
    {passing ? words.keepTrying : words.giveUp}
  </button>
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: space-between;
    width: 100%;
  }
</style>
