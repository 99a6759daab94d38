<!-- @component A Scientist's hand and controls. A hand shown in a No Play takes its place until it is judged. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import ActionBar from './ActionBar.svelte';
  import CardRack from './CardRack.svelte';
  import { without } from './cards';
  import { checkProphecy } from './legal';
  import type { Move, View } from './shapes';
  import type { BoardText } from './text/en/board';
  import type { Turn } from './turn.svelte';

  interface Props {
    view: View;
    turn: Turn;
    nameOf: (seat: Seat) => string;
    words: BoardText;
    play: (move: Move) => void;
  }

  const { view, turn, nameOf, words, play }: Props = $props();
  const { pending, seat } = $derived(view);
  const { plan, move } = $derived(turn);
  const hand = $derived(pending && pending.seat === seat ? without(view.hand, pending.cards) : view.hand);

  const toggles = $derived([
    { label: words.turn.noPlay, pressed: plan.noPlay, onclick: () => turn.toggleNoPlay() },
    {
      label: words.turn.prophet,
      pressed: plan.prophesy,
      dimmed: checkProphecy(view) !== undefined,
      onclick: () => turn.toggleProphecy(),
    },
  ]);

  const label = $derived.by(() => {
    if (move) return plan.noPlay ? words.turn.showHand : words.turn.play(plan.lifted.length);
    if (turn.open) return words.turn.choose;
    if (seat === view.prophet?.seat) return words.turn.prophesying;
    return view.expelled.some((one) => one === seat) ? words.turn.expelled : words.turn.wait;
  });
</script>

{#if pending?.noPlay}
  <CardRack cards={pending.cards} label={words.turn.shownHand(nameOf(pending.seat))} {words} />
{:else if seat !== null}
  <CardRack
    cards={hand}
    label={words.turn.hand}
    lifted={plan.lifted}
    numbered
    onpick={turn.open ? (place: number) => turn.toggleCard(place) : undefined}
    {words}
  />
{/if}
{#if seat !== null}
  <ActionBar
    toggles={turn.open ? toggles : []}
    label={pending?.noPlay ? words.turn.shownHand(nameOf(pending.seat)) : label}
    onconfirm={move && (() => play(move))}
  />
{/if}
