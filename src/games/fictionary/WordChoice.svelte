<!-- @component Step 1: the Brainiac takes an offered word, or brings one. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import { ownChance } from '../../engine/own-chance';
  import { type Definition, definitions } from '../../equipment/definitions';
  import { tidyLine } from '../../equipment/words';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import SlipList from '../../widgets/SlipList.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { isWord } from './legal';
  import { wordMove } from './moves';
  import { LONGEST_DEFINITION, LONGEST_WORD } from './papers';
  import type { Fictionary } from './shapes';
  import type { Text } from './text/en';

  type Props = Pick<BoardProps<Fictionary, Text>, 'drafts' | 'text' | 'play'> & { round: number };

  const { round, drafts, text, play }: Props = $props();

  const draw = (): Definition[] => range(3).map(() => ownChance().pick(definitions));
  let offers = $state.raw(draw());
  let lifted = $state.raw<Definition>();

  const words = $derived(text.board);
  const bringing = $derived(drafts.get(`bringing-${round}`) !== '');
  const ownWord = $derived(tidyLine(drafts.get(`word-${round}`)));

  function redraw(): void {
    offers = draw();
    lifted = undefined;
  }
</script>

{#if bringing}
  <TextField
    {drafts}
    name="word-{round}"
    label={words.ownWord}
    limit={LONGEST_WORD}
    verbatim
    problem={ownWord && !isWord(ownWord) ? text.refusals.badWord('') : undefined}
  />
  <TextField
    {drafts}
    name="meaning-{round}"
    label={words.ownMeaning}
    limit={LONGEST_DEFINITION}
    rows={2}
    action={words.post}
    onsend={(meaning: string, clear: () => void) => play(wordMove(round, ownWord, meaning), clear)}
  />
  <div class="foot">
    <button class="button quiet" onclick={() => drafts.clear(`bringing-${round}`)}>
      {words.takeOffered}
    </button>
  </div>
{:else}
  <SlipList label={words.offers} items={offers} marked={(offer) => offer === lifted}>
    {#snippet slip(offer: Definition)}
      <button class="offer" lang="en" aria-pressed={offer === lifted} onclick={() => (lifted = offer)}>
        <strong>{offer.word}</strong>
        {offer.meaning}
      </button>
    {/snippet}
  </SlipList>
  <div class="foot">
    <button class="button quiet" onclick={redraw}>{words.moreWords}</button>
    <button class="button quiet" onclick={() => drafts.set(`bringing-${round}`, 'yes')}>
      {words.bringOwn}
    </button>
    <ConfirmBar
      label={lifted ? words.playWord(lifted.word) : words.chooseWord}
      ready={lifted !== undefined}
      onconfirm={() => lifted && play(wordMove(round, lifted.word, lifted.meaning))}
    />
  </div>
{/if}

<style>
  .offer {
    width: 100%;
    min-height: var(--target);
    padding: 0.45em 0.7em;
    text-align: start;
  }

  strong {
    margin-inline-end: 0.3em;
    font: 700 1.2em var(--font-display);
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    justify-content: center;
  }

  .button {
    flex: 1 1 40%;
  }
</style>
