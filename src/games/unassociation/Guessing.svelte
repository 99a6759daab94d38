<!-- @component One of the Confused seals an answer, or passes. -->
<script lang="ts">
  import type { BoardProps } from '../../widgets/board';
  import TextField from '../../widgets/TextField.svelte';
  import { LONGEST_WORD, plainWord } from './answers';
  import type { Round, Unassociation } from './shapes';
  import type { Text } from './text/en';

  type Props = Pick<BoardProps<Unassociation, Text>, 'drafts' | 'text' | 'play'> & { round: Round };

  const { round, drafts, text, play }: Props = $props();
  let passing = $state(false);

  const words = $derived(text.board);

  function pass(): void {
    if (passing) play({ type: 'guess', word: null });
    passing = true;
  }
</script>

<TextField
  {drafts}
  name="guess-{round.number}"
  label={words.guessLabel(round.from, round.to)}
  limit={LONGEST_WORD}
  action={words.seal}
  onsend={(word: string, clear: () => void) => play({ type: 'guess', word: plainWord(word) }, clear)}
/>
<p>{words.scoring}</p>
<button class="foot button {passing ? 'primary' : 'quiet'}" onclick={pass} onblur={() => (passing = false)}>
  {passing ? words.confirmPass : words.pass}
</button>

<style>
  p {
    color: var(--on-felt-soft);
    font-size: 0.9em;
    text-align: center;
  }
</style>
