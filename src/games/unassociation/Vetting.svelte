<!-- @component Deciding whether the Linker's word is too close to the last. -->
<script lang="ts">
  import { areLinked } from '../../equipment/word-links';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import SlipList from '../../widgets/SlipList.svelte';
  import type { Move, Round } from './shapes';
  import type { Words } from './text/en';

  const { round, words, play }: { round: Round; words: Words; play: (move: Move) => void } = $props();
  let direct = $state(false);
</script>

<p>{words.vetQuestion(round.from, round.to)}</p>
<SlipList label={words.vetChoices} items={[false, true]} marked={(choice) => choice === direct}>
  {#snippet slip(choice: boolean)}
    <button aria-pressed={choice === direct} onclick={() => (direct = choice)}>
      {choice ? words.direct : words.allow}
    </button>
  {/snippet}
</SlipList>
<small>{words.vetAdvice(areLinked(round.from, round.to))}</small>
<div class="foot">
  <ConfirmBar label={words.confirm} ready onconfirm={() => play({ type: 'vet', direct })} />
</div>

<style>
  p,
  small {
    text-align: center;
  }

  p,
  button {
    font-weight: 600;
  }

  small {
    color: var(--on-felt-soft);
  }

  button {
    width: 100%;
    min-height: var(--target);
  }
</style>
