<!-- @component Asks before a set of orders goes with gaps in it. -->
<script lang="ts">
  import Sheet from '../../../widgets/Sheet.svelte';
  import type { Text } from '../text/en';

  interface Props {
    warnings: string[];
    words: Text['board']['warning'];
    onsend: () => void;
    onclose: () => void;
  }

  const { warnings, words, onsend, onclose }: Props = $props();
</script>

<Sheet title={words.title} {onclose}>
  {#each warnings as warning (warning)}<p>{warning}</p>{/each}
  {#snippet footer()}
    <div>
      <button type="button" class="button" onclick={onclose}>{words.back}</button>
      <button type="button" class="button primary" onclick={onsend}>{words.send}</button>
    </div>
  {/snippet}
</Sheet>

<style>
  p + p {
    margin-top: 8px;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7em), 1fr));
    gap: 8px;
  }
</style>
