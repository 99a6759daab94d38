<!-- @component A choice of two answers: a tap lifts one, and the bar confirms it. -->
<script lang="ts">
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import type { Move } from './shapes';
  import type { Words } from './text/en/board';

  interface Props {
    choices: Move[];
    labels: Partial<Record<Move['type'], string>>;
    stakes: string;
    words: Words;
    play: (move: Move) => void;
  }

  const { choices, labels, stakes, words, play }: Props = $props();
  let lifted = $state<Move['type']>();
  const move = $derived(choices.find(({ type }) => type === lifted));
</script>

<p>{stakes}</p>
<div class="answers">
  {#each choices as { type } (type)}
    <button
      class="button quiet"
      data-answer={type}
      aria-pressed={type === lifted}
      onclick={() => (lifted = type)}
    >
      {labels[type]}
    </button>
  {/each}
</div>
<ConfirmBar
  label={move ? words.confirm(labels[move.type] ?? '') : words.choose}
  ready={move !== undefined}
  onconfirm={() => move && play(move)}
/>

<style>
  p {
    color: var(--on-felt-soft);
    font-size: 0.85em;
    text-align: center;
    text-wrap: balance;
  }

  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8em, 100%), 1fr));
    gap: 8px;
    width: min(100%, 26.4em);
  }

  .button {
    padding-inline: 8px;
  }

  .answers .button[aria-pressed='true']:not(:disabled) {
    background: var(--card);
    box-shadow: 0 0 0 2px var(--brass);
    color: var(--suit-spades);
  }
</style>
