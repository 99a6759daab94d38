<!-- @component The viewer's lowest numbers, a field for any other, and the button that seals one. -->
<script lang="ts">
  import type { Refusal, Seat } from '../../engine/game';
  import { parsePositive } from '../../equipment/numbers';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import NumberPad from '../../widgets/NumberPad.svelte';
  import { PerRound } from '../../widgets/per-round.svelte';
  import { lowestPicks } from './numbers';
  import { MOST_MISSED, rules } from './rules';
  import type { Crescent, Move, View } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    seat: Seat;
    active: boolean;
    sealed: number | undefined;
    words: Text['board'];
    play: (move: Move) => void;
    explain: (refusal: Refusal<Crescent['refusal']>) => void;
  }

  const OFFERED = 5;

  const { view, seat, active, sealed, words, play, explain }: Props = $props();
  const choice = new PerRound<{ tile?: number; typed: string }>(() => view.played);

  const canPick = $derived(active && sealed === undefined);
  const { tile, typed } = $derived(choice.value ?? { tile: undefined, typed: '' });
  const number = $derived(tile ?? parsePositive(typed));
  const refusal = $derived.by((): Refusal<Crescent['refusal']> | undefined => {
    if (number) return rules.check(view, { type: 'pick', number });
    return typed.trim() ? { code: 'notANumber' } : undefined;
  });
  const ready = $derived(canPick && number !== undefined && !refusal);
  const label = $derived.by(() => {
    if (sealed) return words.sealed(sealed);
    if (refusal) return words.notYours;
    if (number) return words.confirm(number);
    return view.missed === MOST_MISSED - 1 ? words.lastChance : words.choose(view.ring.length);
  });

  function confirm(): void {
    if (refusal) explain(refusal);
    else if (number) play({ type: 'pick', number });
  }
</script>

<NumberPad
  label={words.numbers}
  numbers={lowestPicks(view, seat, OFFERED)}
  lifted={sealed ?? number}
  disabled={!canPick}
  onlift={(tile: number) => (choice.value = { tile, typed: '' })}
>
  <input
    inputmode="numeric"
    autocomplete="off"
    enterkeyhint="send"
    placeholder={words.other}
    aria-label={words.otherLabel}
    aria-invalid={refusal !== undefined}
    disabled={!canPick}
    bind:value={() => typed, (typed) => (choice.value = { typed })}
    onkeydown={({ key }) => key === 'Enter' && confirm()}
  />
</NumberPad>
<ConfirmBar {label} {ready} onconfirm={confirm} />

<style>
  /* Under 16px, Safari zooms the page when the field is tapped. */
  input {
    width: 100%;
    height: 100%;
    border: 1.5px dashed var(--on-felt-soft);
    border-radius: 0.45em;
    background: var(--felt-well);
    font: 650 max(16px, 1.35em) var(--font-display);
    text-align: center;
  }

  input::placeholder {
    color: var(--on-felt-soft);
    font: 500 0.8em var(--font-body);
  }

  input:disabled {
    opacity: 0.45;
  }
</style>
