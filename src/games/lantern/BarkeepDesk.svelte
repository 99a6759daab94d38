<!-- @component Whatever the Barkeep has to rule on now. -->
<script lang="ts">
  import Passage from '../../widgets/Passage.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import BarSheet from './BarSheet.svelte';
  import type { Desk } from './desk.svelte';
  import { check, reasonsFor } from './legal';
  import { findPlay } from './plays';
  import type { WORDS } from './shapes';

  const { desk, ties }: { desk: Desk; ties: string[] } = $props();
  const { view, text, nameOf, attempt } = $derived(desk);
  const words = $derived(text.board);
  const claim = $derived(view.phase === 'interruption' ? view.interruptions[0] : undefined);
  const earlierPlay = $derived(
    claim && !check(view, { type: 'late' }) ? findPlay(view, claim.play) : undefined,
  );

  let sheet = $state<'deny' | 'bar'>();
  const close = (): void => (sheet = undefined);
  let chosen = $state<number>();
  const first = $derived(view.order.find((seat) => seat === chosen) ?? view.order[0] ?? 0);
  /** The number of the play whose card is marked to become a Loose End. */
  let marked = $state<number>();
  const loose = $derived(marked !== undefined && marked === view.aside?.number);
</script>

{#snippet ruling(type: (typeof WORDS)[number], label: string, look: 'primary' | 'quiet' = 'quiet')}
  {#if !check(view, { type })}
    <button class="button {look}" onclick={() => attempt({ type })}>{label}</button>
  {/if}
{/snippet}

{#if view.phase === 'opening'}
  <label>
    {words.first}
    <select class="button" bind:value={() => first, (seat) => (chosen = seat)}>
      {#each view.order as seat (seat)}<option value={seat}>{nameOf(seat)}</option>{/each}
    </select>
  </label>
{:else if view.phase === 'verdict'}
  {#if view.looseEnds.length > 0}<p>{words.tapToTie}</p>{/if}
  {#if view.aside?.card}
    <label class="button quiet">
      <input
        type="checkbox"
        bind:checked={() => loose, (on) => (marked = on ? view.aside?.number : undefined)}
      />
      {words.makeLoose}
    </label>
  {/if}
{:else if claim}
  {#if earlierPlay}<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <blockquote tabindex="0"><Passage text={earlierPlay.text} prose /></blockquote>{/if}
  <p>{words.claim(nameOf(claim.seat), claim.card, claim.play)}</p>
{:else if view.phase === 'sleeper' && view.sleeper !== null}
  <p>{words.dozing(nameOf(view.sleeper))}</p>
{/if}

<div class="actions">
  {#if !claim && view.phase !== 'sleeper'}
    <button class="button quiet" onclick={() => (sheet = 'bar')}>{words.bar}</button>
  {/if}
  {#if view.phase === 'opening'}
    <button class="button primary" onclick={() => attempt({ type: 'begin', seat: first })}>
      {words.begin}
    </button>
  {:else if view.phase === 'verdict'}
    <button class="button quiet" onclick={() => (sheet = 'deny')}>{words.deny}</button>
    <button class="button primary" onclick={() => attempt({ type: 'verify', loose, ties: [...ties] })}>
      {words.verify(ties.length)}
    </button>
  {/if}
  {@render ruling('late', words.late)}
  {@render ruling('overrule', words.overrule)}
  {@render ruling('allow', words.allow, 'primary')}
  {@render ruling('spare', words.spare)}
  {@render ruling('evict', words.evict, 'primary')}
  {@render ruling('asleep', words.declareAsleep)}
  {@render ruling('time', words.time)}
</div>

{#if sheet === 'bar'}
  <BarSheet {desk} onclose={close} />
{:else if sheet === 'deny'}
  <Sheet title={words.whyDeny} onclose={close}>
    <div class="reasons">
      {#each reasonsFor(view) as reason (reason)}
        <button class="button" onclick={() => attempt({ type: 'deny', reason }, close)}>
          {text.reasons[reason]}
        </button>
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  p {
    font-size: 0.9em;
    line-height: 1.25;
    text-align: center;
  }

  select {
    max-width: 100%;
  }

  label:has(select) {
    flex-wrap: wrap;
  }

  label {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
  }

  input {
    width: 20px;
    height: 20px;
    accent-color: var(--brass);
  }

  blockquote {
    max-height: 6em;
    padding: 4px 10px;
    overflow-y: auto;
    border-radius: var(--radius-small);
    background: var(--felt-well);
  }

  .reasons {
    display: grid;
    gap: 8px;
  }
</style>
