<!-- @component The row under the thumb while no order is being made. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Check from '@lucide/svelte/icons/check';
  import History from '@lucide/svelte/icons/history';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import List from '@lucide/svelte/icons/list';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import CornerButton from '../../../widgets/CornerButton.svelte';
  import type { Text } from '../text/en';
  import type { Draft } from './draft.svelte';
  import type { Review } from './review.svelte';
  import type { SheetName } from './sheets';

  interface Props {
    draft: Draft;
    review: Review;
    words: Text['board'];
    onopen: (sheet: SheetName) => void;
    onsend: () => void;
  }

  const { draft, review, words, onopen, onsend }: Props = $props();
  const past = $derived(review.index !== undefined);
  const ordering = $derived(!past && draft.duty.posts.length > 0);
  const ready = $derived(draft.open && draft.standing !== 'sent');
</script>

<div class={{ ordering }}>
  {#if ordering}
    <CornerButton
      label={words.orders.button(draft.orders.length, draft.duty.due)}
      onclick={() => onopen('orders')}
    >
      <List size="1.3em" />
    </CornerButton>
    <CornerButton label={words.typing.button} disabled={!draft.open} onclick={() => onopen('typing')}>
      <Keyboard size="1.3em" />
    </CornerButton>
  {:else}
    <CornerButton
      label={words.results.button}
      disabled={review.length === 0}
      onclick={() => onopen('results')}
    >
      <ScrollText size="1.3em" />
    </CornerButton>
    <CornerButton label={words.history.chart} onclick={() => onopen('chart')}>
      <ChartLine size="1.3em" />
    </CornerButton>
  {/if}
  <!-- One button both enters and leaves the past, so that it keeps the keyboard's focus. -->
  <CornerButton
    label={past ? words.history.leave : words.history.button}
    pressed={past}
    disabled={review.length === 0}
    onclick={() => (past ? review.leave() : review.enter())}
  >
    <History size="1.3em" />
  </CornerButton>
  {#if ordering}
    <button
      type="button"
      class={['button', ready ? 'primary' : 'quiet']}
      data-testid="confirm"
      aria-disabled={!ready}
      onclick={() => ready && onsend()}
    >
      {#if draft.standing === 'sent'}<Check size={18} />{/if}
      {words.orders.send[draft.standing]}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }

  div > :global(button) {
    flex: 1 1 0;
    min-width: fit-content;
    min-height: var(--row);
    padding-inline: 5px;
  }

  .ordering > :global(button) {
    flex: 1 1 auto;
    min-width: var(--target);
  }

  div > .button {
    flex: 20 1 6em;
    gap: 4px;
    min-width: 0;
    padding-block: 0;
    font-size: 1.05em;
  }

  .button.quiet[aria-disabled='true'] {
    opacity: 1;
  }
</style>
