<!-- @component Steps and scrubs through the phases that have been played. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Text } from '../text/en';
  import type { Review } from './review.svelte';

  const { review, text }: { review: Review; text: Text } = $props();
  const words = $derived(text.board.history);
  const index = $derived(review.index ?? review.length);

  function go(to: number): void {
    review.index = Math.max(0, Math.min(to, review.length));
  }
</script>

<div>
  <button
    type="button"
    class="button quiet"
    aria-label={words.previous}
    aria-disabled={index === 0}
    onclick={() => go(index - 1)}
  >
    <ChevronLeft size={22} />
  </button>
  <input
    type="range"
    min="0"
    max={review.length}
    aria-label={words.slider}
    aria-valuetext={review.turn ? text.phaseName(review.turn.before.phase) : words.now}
    bind:value={() => index, go}
  />
  <button
    type="button"
    class="button quiet"
    aria-label={words.next}
    aria-disabled={index === review.length}
    onclick={() => go(index + 1)}
  >
    <ChevronRight size={22} />
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
    margin-bottom: 5px;
  }

  .button {
    padding: 0 14px;
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--brass);
  }
</style>
