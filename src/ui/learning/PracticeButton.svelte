<!-- @component Starts a practice. At a table it first says what that means, and in a match it only says where to find one. -->
<script lang="ts">
  import type { TableState } from '../../session/state';
  import { learningText } from '../text';
  import { isPractice, requestPractice } from './request';

  const { game, table }: { game: string; table: TableState | undefined } = $props();
  const text = learningText.practice;
  let warned = $state(false);

  function warningAt({ connection, hosting }: TableState): string {
    if (connection.status === 'local') return text.away.local;
    return hosting ? text.away.host : text.away.guest;
  }

  function press(): void {
    if (table && !warned) warned = true;
    else requestPractice(game, table?.code);
  }
</script>

{#if !table?.lobby?.match}
  <div class="stack">
    <button class="button primary" data-testid="practise" onclick={press}>
      {warned ? text.stepAway : text.start}
    </button>
    <p class={warned ? 'label' : 'hint'} aria-live="polite">
      {table && warned ? warningAt(table) : text.about}
    </p>
  </div>
{:else if !isPractice(table)}
  <p class="hint">{text.later}</p>
{/if}

<style>
  div {
    --gap: 6px;
  }

  p {
    text-align: center;
  }
</style>
