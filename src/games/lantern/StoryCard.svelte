<!-- @component A story card, which is a button while it can be picked. -->
<script lang="ts">
  interface Props {
    card: string;
    lifted?: boolean;
    onpick?: (() => void) | undefined;
  }

  const { card, lifted = false, onpick }: Props = $props();
</script>

{#if onpick}
  <button class="card" dir="auto" data-card={card} aria-pressed={lifted} onclick={onpick}>{card}</button>
{:else}
  <span class="card" dir="auto">{card}</span>
{/if}

<style>
  .card {
    display: grid;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 5px;
    border: 3px double var(--card-edge);
    border-radius: var(--radius-small);
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--court-line);
    font: 600 0.76rem/1.1 var(--font-display);
    text-align: center;
    hyphens: auto;
    overflow-wrap: anywhere;
    transition: translate var(--quick);
  }

  [aria-pressed='true'] {
    border: 3px solid var(--brass-deep);
    background: var(--brass-light);
    translate: 0 -3px;
  }
</style>
