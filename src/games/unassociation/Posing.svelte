<!-- @component Putting a word into play: the judge's first, or the Linker's with its secret link. -->
<script lang="ts">
  import { ownChance } from '../../engine/own-chance';
  import type { BoardProps } from '../../widgets/board';
  import TextField from '../../widgets/TextField.svelte';
  import { LONGEST_WORD, plainWord } from './answers';
  import { suggestPose } from './bot';
  import { attemptOf, poseMove } from './legal';
  import type { Unassociation } from './shapes';
  import { starters } from './starters';
  import type { Text } from './text/en';

  type Props = Pick<BoardProps<Unassociation, Text>, 'view' | 'drafts' | 'text' | 'play'>;

  const { view, drafts, text, play }: Props = $props();
  let stumped = $state(false);

  const words = $derived(text.board);
  const first = $derived(view.phase === 'start');
  const attempt = $derived(attemptOf(view.round));
  const [wordDraft, linkDraft] = $derived([first ? 'first' : `word-${attempt}`, `link-${attempt}`] as const);

  function suggest(): void {
    const idea = first
      ? { word: ownChance().pick(starters), link: '' }
      : suggestPose(view.round, ownChance());
    stumped = !idea;
    if (!idea) return;
    drafts.set(wordDraft, idea.word);
    drafts.set(linkDraft, idea.link);
  }

  function send(word: string, clear: () => void): void {
    play(
      first ? { type: 'start', word: plainWord(word) } : poseMove(attempt, word, drafts.get(linkDraft)),
      clear,
    );
  }
</script>

{#if !first}
  <TextField {drafts} name={linkDraft} label={words.yourLink(view.round.from)} limit={LONGEST_WORD} />
{/if}
<TextField
  {drafts}
  name={wordDraft}
  label={first ? words.firstWord : words.yourWord}
  limit={LONGEST_WORD}
  action={first ? words.begin : words.post}
  onsend={send}
/>
<button class="button quiet foot" aria-disabled={stumped} onclick={suggest}>
  {stumped ? words.noSuggestion : words.suggest}
</button>
