<!-- @component A story card, which is a button while it can be picked. -->
<script lang="ts">
  interface Props {
    card: string;
    /** What the card is called in the reader's language. */
    name: string;
    lifted?: boolean;
    onpick?: (() => void) | undefined;
  }

  const { card, name, lifted = false, onpick }: Props = $props();
</script>

{#if onpick}
  <button class="card" dir="auto" data-card={card} aria-pressed={lifted} onclick={onpick}>{name}</button>
{:else}
  <span class="card" dir="auto">{name}</span>
{/if}

<style>
  .card {
    align-content: center;
    min-width: var(--target);
    min-height: var(--target);
    max-width: min(16em, 92cqw);
    padding: 0.3em 0.4em;
    border: 3px double var(--card-edge);
    border-radius: var(--radius-small);
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--court-line);
    font: 600 var(--story-card, 0.76em) / 1.1 var(--font-display);
    text-align: center;
    overflow-wrap: break-word;
    transition: translate var(--quick);
  }

  [aria-pressed='true'] {
    border: 3px solid var(--brass-deep);
    background: var(--brass-light);
    translate: 0 -3px;
  }
</style>
