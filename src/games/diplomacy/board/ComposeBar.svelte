<!-- @component The buttons for the order that is being made. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Text } from '../text/en';
  import type { Composer } from './composer.svelte';
  import type { Draft } from './draft.svelte';

  interface Props {
    composer: Composer;
    draft: Draft;
    words: Text['board'];
    /** A list has its own ways to take an order back and to cancel. */
    listed?: boolean;
  }

  const { composer, draft, words, listed = false }: Props = $props();
  const province = $derived(composer.step?.post.province ?? '');

  function takeBack(): void {
    draft.remove(province);
    composer.cancel();
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape') composer.cancel();
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label={words.compose.label}>
  {#each composer.offers as order (words.offer(order))}
    <button type="button" class="button" onclick={() => composer.complete(order)}>
      {words.offer(order)}
    </button>
  {/each}
  {#each composer.verbs as verb (verb)}
    {const pressed = $derived(composer.step?.verb === verb)}
    <button
      type="button"
      class={['button', { primary: pressed }]}
      aria-pressed={pressed}
      onclick={() => composer.choose(verb)}
    >
      {words.compose.verbs[verb]}
    </button>
  {/each}
  {#if !listed}
    {#if draft.duty.kind !== 'movement' && draft.at(province)}
      <button type="button" class="button quiet" onclick={takeBack}>{words.compose.takeBack}</button>
    {/if}
    <button
      type="button"
      class="button icon"
      aria-label={words.compose.cancel}
      onclick={() => composer.cancel()}
    >
      <X size={22} />
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    justify-content: end;
    min-height: var(--row, var(--target));
  }

  .button:not(.icon) {
    flex: 1 1 0;
    min-width: min-content;
    padding: 2px 5px;
  }

  [aria-pressed='true'] {
    text-decoration: underline 2px;
    text-underline-offset: 4px;
  }
</style>
