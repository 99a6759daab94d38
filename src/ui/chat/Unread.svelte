<script lang="ts">
  import { chatText } from '../text';

  const { count }: { count: number } = $props();
</script>

{#if count > 0}<span role="img" aria-label={chatText.unread(count)}>{Math.min(count, 99)}</span>{/if}

<style>
  span {
    flex: none;
    min-width: 1.375rem;
    padding-inline: 6px;
    border-radius: 0.6875rem;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.375rem;
    text-align: center;
  }
</style>
