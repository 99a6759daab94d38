<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';

  const { title, cards, onclose }: { title: string; cards: string[]; onclose: () => void } = $props();
</script>

<Sheet {title} {onclose}>
  <ul>
    {#each cards as card, index (index)}<li dir="auto">{card}</li>{/each}
  </ul>
</Sheet>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  li {
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--panel);
    overflow-wrap: anywhere;
  }
</style>
