<!-- @component A judge's or voter's ballot on the answers, which are shown without their authors. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Viewer } from '../../engine/game';
  import { linksBetween } from '../../equipment/word-links';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import SlipList from '../../widgets/SlipList.svelte';
  import { authorsOf, findersOf, wordsIn } from './answers';
  import type { Move, Round } from './shapes';
  import type { Words } from './text/en';
  import Word from './Word.svelte';

  interface Props {
    round: Round;
    viewer: Viewer;
    words: Words;
    play: (move: Move) => void;
  }

  const { round, viewer, words, play }: Props = $props();
  let rejected = $state.raw<string[]>([]);
  let same = $state.raw<[string, string][]>([]);

  const answers = $derived(
    wordsIn(round).filter((word) => !authorsOf(round, word).some((seat) => seat === viewer)),
  );
  /** The Linker has no say on whether their own link is good, but may merge an answer with it. */
  const forms = $derived(
    wordsIn(round).filter((word) => !findersOf(round, word).some((seat) => seat === viewer)),
  );
  const known = $derived(linksBetween(round.from, round.to));

  function toggle(word: string): void {
    rejected = rejected.includes(word) ? rejected.filter((other) => other !== word) : [...rejected, word];
  }

  function merge(word: string, other: string): void {
    const rest = same.filter(([first]) => first !== word);
    same = other === word ? rest : [...rest, [word, other]];
  }
</script>

<p>{words.ruleHint}</p>
<SlipList label={words.answers} items={answers}>
  {#snippet slip(word: string)}
    {const fails = $derived(rejected.includes(word))}
    <div class={['answer', { fails }]}>
      <button onclick={() => toggle(word)}>
        {#if fails}<X size="1.4em" />{:else}<Check size="1.4em" />{/if}
        <span>
          <b><Word {word} /></b>
          <small>{fails ? words.fails : words.links}{known.includes(word) ? ` · ${words.known}` : ''}</small>
        </span>
      </button>
      {#if forms.length > 1}
        <select aria-label={words.formOf(word)} onchange={(event) => merge(word, event.currentTarget.value)}>
          <option value={word}>{words.ownWord}</option>
          {#each forms.filter((other) => other !== word) as other (other)}
            <option value={other}>{words.sameAs(other)}</option>
          {/each}
        </select>
      {/if}
    </div>
  {/snippet}
</SlipList>
<div class="foot">
  <ConfirmBar
    label={words.giveRuling}
    ready
    onconfirm={() => play({ type: 'rule', rejected, unsure: [], same })}
  />
</div>

<style>
  p {
    color: var(--on-felt-soft);
    text-align: center;
  }

  .answer {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    align-items: center;
    padding: 0.25em;
    color: var(--suit-green);
  }

  .fails {
    color: var(--suit-hearts);
  }

  button {
    display: flex;
    flex: 1 1 9em;
    gap: 0.5em;
    align-items: center;
    min-height: var(--target);
    padding-inline: 0.3em;
    text-align: start;
  }

  b {
    color: var(--suit-spades);
    font: 600 1.25em var(--font-display);
  }

  .fails b {
    text-decoration: line-through;
  }

  small {
    display: block;
  }

  select {
    flex: none;
    width: 8.5em;
    min-height: var(--target);
    border: 1px solid var(--card-edge);
    border-radius: var(--radius-small);
    background: var(--card);
    color: var(--suit-spades);
    text-overflow: ellipsis;
  }
</style>
