<!-- @component Every move that was made, behind a tap. -->
<script lang="ts">
  import type { Account } from '../../session/records';
  import { historyText as text } from '../text';

  const { moves, names }: { moves: Account['moves']; names: string[] } = $props();
  let open = $state(false);
</script>

<details class="card-panel" bind:open>
  <summary>{text.moves(moves.length)}</summary>
  {#if open}
    <ol>
      {#each moves as [seat, move], index (index)}
        <li><strong><bdi>{names[seat]}</bdi></strong> {text.happenings.get(move) ?? move}</li>
      {/each}
    </ol>
  {/if}
</details>

<style>
  details {
    padding: 2px 14px;
  }

  ol {
    padding-block-end: 12px;
    padding-inline-start: 2.6em;
    font-size: 0.9375rem;
    line-height: 1.7;
    list-style: decimal;
    overflow-wrap: anywhere;
  }

  li::marker {
    color: var(--ink-soft);
  }
</style>
