<!-- @component Where the Prophet, or a Deus who judges by hand, calls a play. It is mounted afresh for each. -->
<script lang="ts">
  import ActionBar from './ActionBar.svelte';
  import CardRack from './CardRack.svelte';
  import type { Move, Pending } from './shapes';
  import type { BoardText } from './text/en/board';

  const {
    pending,
    name,
    words,
    play,
  }: { pending: Pending; name: string; words: BoardText; play: (move: Move) => void } = $props();
  const text = $derived(words.judge);
  let choice = $state<{ right: boolean; place?: number }>();
  const card = $derived(pending.cards[choice?.place ?? -1] ?? null);

  const toggles = $derived(
    (pending.noPlay ? [true] : [true, false]).map((right) => ({
      label: pending.noPlay ? text.nothingFits : text[right ? 'right' : 'wrong'],
      pressed: choice?.right === right,
      onclick: () => (choice = { right }),
    })),
  );

  const label = $derived.by(() => {
    if (!choice) return pending.noPlay ? text.chooseCard : text.choose;
    return card ? text.confirmCard : text.confirm(choice.right);
  });

  function confirm(): void {
    if (choice) play({ type: 'judge', right: choice.right, card });
  }
</script>

{#if pending.call?.card}<p>{text.picked(pending.call.card)}</p>{/if}
{#if pending.noPlay}
  <CardRack
    cards={pending.cards}
    label={words.turn.shownHand(name)}
    lifted={choice?.place === undefined ? [] : [choice.place]}
    onpick={(place: number) => (choice = { right: false, place })}
    {words}
  />
{/if}
<ActionBar {toggles} {label} onconfirm={choice && confirm} />

<style>
  p {
    color: var(--brass-light);
    font-size: 0.85em;
    text-align: center;
  }
</style>
