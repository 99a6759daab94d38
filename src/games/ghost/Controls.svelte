<!-- @component What a player who is still in moves with: the letters and protests, or the field for a defence. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Seat } from '../../engine/game';
  import { tidyWord } from '../../equipment/words';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import LetterKeys from '../../widgets/LetterKeys.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { type Choice, describe } from './choice.svelte';
  import { DEFENCE_LIMIT, rules } from './rules';
  import type { Ghost, Move } from './shapes';
  import { vetoable } from './standing';
  import type { BoardText } from './text/en';

  interface Props extends Pick<BoardProps<Ghost>, 'view' | 'active' | 'drafts' | 'play' | 'explain'> {
    onTurn: boolean;
    choice: Choice;
    nameOf: (seat: Seat) => string;
    words: BoardText;
  }

  const { view, active, drafts, play, explain, onTurn, choice, nameOf, words }: Props = $props();
  const defending = $derived(onTurn && view.defending);
  const lifted = $derived(choice.move && active && !rules.check(view, choice.move) ? choice.move : undefined);
  const wanted = $derived.by(() => {
    if (!onTurn) return words.confirm.wait;
    if (!view.letters) return words.confirm.choose;
    return rules.check(view, choice.withLetter('a'))
      ? words.confirm.mustProtest
      : words.confirm.chooseOrProtest;
  });

  function lift(move: Move): void {
    const refusal = rules.check(view, move);
    if (refusal) explain(refusal);
    else choice.lift(move);
  }

  function confirm(): void {
    if (lifted) play(lifted);
  }

  function onkey(key: string): boolean {
    if (key === 'ArrowLeft' || key === 'ArrowRight')
      choice.chooseEnd(key === 'ArrowLeft' ? 'before' : 'after');
    else if (key === 'Backspace' || key === 'Escape') choice.lift(undefined);
    else if (key === 'Enter') confirm();
    else return false;
    return true;
  }
</script>

{#snippet toggle(move: Move, label: string)}
  <button
    type="button"
    class="button {choice.is(move) ? 'primary' : 'quiet'}"
    aria-pressed={choice.is(move)}
    aria-disabled={rules.check(view, move) !== undefined}
    onclick={() => (choice.is(move) ? choice.lift(undefined) : lift(move))}
  >
    {label}
  </button>
{/snippet}

{#if vetoable(view).length > 0}
  <div class="choices vetoes">
    {#each vetoable(view) as seat (seat)}{@render toggle(
        { type: 'veto', seat },
        words.veto(nameOf(seat)),
      )}{/each}
  </div>
{/if}

{#if defending}
  <div class="choices">
    {@render toggle({ type: 'concede' }, words.defence.concede)}
  </div>
{:else}
  <div class="choices protests">
    {@render toggle({ type: 'protest', grounds: 'word' }, words.protests.word)}
    {@render toggle({ type: 'protest', grounds: 'impossible' }, words.protests.impossible)}
  </div>
  <div class="letters">
    <LetterKeys
      label={words.letters}
      help={words.keysHelp}
      echo={lifted ? describe(lifted, view, nameOf, words) : ''}
      disabled={!onTurn}
      lookOf={(letter: string) => (letter === choice.letter ? 'chosen' : 'plain')}
      onpick={(letter: string) => lift(choice.withLetter(letter))}
      {onkey}
    >
      <button
        type="button"
        class="resign"
        aria-pressed={choice.is({ type: 'resign' })}
        onclick={() => choice.lift(choice.is({ type: 'resign' }) ? undefined : { type: 'resign' })}
      >
        <span><Flag size="1em" />{words.resign}</span>
      </button>
    </LetterKeys>
  </div>
{/if}

<div class="confirm">
  {#if defending && !lifted}
    <TextField
      {drafts}
      name="defence-{view.question}"
      label={words.defence.label(view.letters)}
      placeholder={words.defence.placeholder}
      limit={DEFENCE_LIMIT}
      verbatim
      action={words.defence.send}
      onsend={(typed: string, clear: () => void) =>
        play({ type: 'defend', word: tidyWord(typed).slice(0, DEFENCE_LIMIT) }, clear)}
    />
  {:else}
    <ConfirmBar
      label={lifted ? describe(lifted, view, nameOf, words) : wanted}
      ready={lifted !== undefined}
      onconfirm={confirm}
    />
  {/if}
</div>

<style>
  .choices {
    display: flex;
    grid-area: choices;
    gap: 0.4em;
    padding-inline: 2px;
  }

  .vetoes {
    grid-area: vetoes;
    padding-bottom: 0.3em;
    overflow-x: auto;
  }

  .choices .button {
    flex: 1 0 auto;
    padding-inline: 0.6em;
    font-size: 1.05em;
  }

  .protests {
    flex-wrap: wrap;
  }

  .protests .button {
    flex: 1 1 8em;
  }

  .letters {
    grid-area: letters;
    align-self: center;
    padding-top: 0.3em;
  }

  .resign {
    grid-column: span 2;
    font-size: min(0.95em, 3.9cqw);
    color: var(--on-felt-soft);
  }

  .resign[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--brass);
  }

  .resign span {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }

  .confirm {
    display: flex;
    grid-area: confirm;
    justify-content: center;
    padding-top: 0.3em;
  }
</style>
