<!-- @component Where a player works: one set of keys either types words or marks the letter grid. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import Dices from '@lucide/svelte/icons/dices';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Keyboard from '@lucide/svelte/icons/keyboard';

  import type { Seat } from '../../engine/game';
  import { ownChance } from '../../engine/own-chance';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import LetterKeys from '../../widgets/LetterKeys.svelte';
  import { salvoSize, WORD_LENGTH } from './crashes';
  import { Entry } from './entry.svelte';
  import LetterGrid from './LetterGrid.svelte';
  import type { Marks } from './marks';
  import { targetMove } from './notation';
  import { checkWord } from './rules';
  import type { DoubleCrash, Move } from './shapes';
  import Slots from './Slots.svelte';
  import type { BoardText } from './text/en';
  import { fiveLetterWords } from './vocabulary';

  interface Props extends Pick<BoardProps<DoubleCrash>, 'drafts' | 'play'> {
    seat: Seat;
    round: number;
    /** What is to be typed now, if anything. */
    wanted: 'target' | 'salvo' | undefined;
    marks: Marks;
    words: BoardText;
    onmark: (place: number, letter: string) => void;
  }

  const { drafts, play, seat, round, wanted, marks, words, onmark }: Props = $props();
  const LOOKS = { open: 'plain', out: 'struck', sure: 'chosen' } as const;
  const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

  const name = $derived(wanted === 'target' ? wanted : `salvo-${round}`);
  const entry = new Entry(() => ({ drafts, name, size: wanted === 'target' ? 1 : salvoSize(round) }));
  /** The question during which the player turned to the grid. */
  let markingIn = $state<string>();
  let gridPlace = $state(0);
  const marking = $derived(!wanted || markingIn === name);
  const place = $derived(marking ? gridPlace : wanted === 'salvo' ? entry.place : undefined);

  const unknown = $derived(entry.words.find((word) => checkWord(word)?.code === 'notAWord'));
  const ready = $derived(wanted !== undefined && !unknown && entry.missing === 0);
  const label = $derived.by(() => {
    const { confirm } = words;
    if (ready) return wanted === 'target' ? confirm.target(entry.words.join('')) : confirm.salvo(round);
    if (marking) return words.grid.advice;
    if (unknown) return confirm.unknown(unknown);
    return wanted === 'target' ? confirm.typeTarget : confirm.typeMore(entry.missing);
  });

  const echo = $derived(
    marking
      ? words.grid.place(gridPlace + 1, marks.possible(gridPlace))
      : `${words.slot(entry.slot + 1, entry.words[entry.slot] ?? '')}. ${label}`,
  );

  function send(): void {
    const [from, sent] = [drafts, name];
    const move: Move =
      wanted === 'target' ? targetMove(seat, entry.words.join('')) : { type: 'salvo', words: entry.words };
    if (ready) play(move, () => from.clear(sent));
  }

  function fill(): void {
    entry.fill(() => ownChance().pick(fiveLetterWords('everyday')));
    markingIn = undefined;
  }

  function onkey(key: string): boolean {
    const step = ARROWS[key];
    const turned = (index: number, count: number): number => (index + (step ?? 0) + count) % count;
    if (key === 'Enter') send();
    else if (key === 'Backspace' && !marking) entry.erase();
    else if (step && marking) gridPlace = turned(gridPlace, WORD_LENGTH);
    else if (step) entry.select(turned(entry.slot, entry.words.length));
    else return false;
    return true;
  }
</script>

<div class="work">
  {#if marking}
    <LetterGrid
      {marks}
      chosen={gridPlace}
      words={words.grid}
      onchoose={(chosen: number) => (gridPlace = chosen)}
    />
  {:else}
    <Slots {entry} {words} />
  {/if}
</div>

<div class="letters">
  <LetterKeys
    label={words.letters}
    help={words.keysHelp}
    {echo}
    lookOf={(letter: string) => (place === undefined ? 'plain' : LOOKS[marks.at(place, letter)])}
    nameOf={(letter: string) => (marking ? words.grid.key(letter, marks.at(gridPlace, letter)) : letter)}
    onpick={(letter: string) => (marking ? onmark(gridPlace, letter) : entry.type(letter))}
    {onkey}
  >
    <button
      type="button"
      class="erase"
      aria-label={words.erase}
      disabled={marking}
      onclick={() => entry.erase()}
    >
      <Delete size="1.6em" />
    </button>
  </LetterKeys>
</div>

<div class="bar">
  <CornerButton
    label={wanted && marking ? words.grid.back : words.grid.toggle}
    disabled={wanted !== 'salvo'}
    onclick={() => (markingIn = marking ? undefined : name)}
  >
    {#if wanted && marking}<Keyboard size="1.3em" />{:else}<Grid size="1.3em" />{/if}
  </CornerButton>
  <ConfirmBar {label} {ready} onconfirm={send} />
  <CornerButton label={words.fill} disabled={!wanted} onclick={fill}><Dices size="1.3em" /></CornerButton>
</div>

<style>
  .work {
    container-type: inline-size;
    grid-area: work;
  }

  .letters {
    grid-area: letters;
    align-self: end;
  }

  .erase {
    grid-column: span 2;
  }

  .bar {
    display: grid;
    grid-area: bar;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.35em;
    align-self: end;
    justify-items: center;
  }

  /* With enlarged text, the main button has a row to itself. */
  @container board (max-width: 19em) {
    .bar {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      justify-items: stretch;
    }

    .bar > :global([data-testid='confirm']) {
      grid-area: 2 / 1 / auto / -1;
    }
  }
</style>
