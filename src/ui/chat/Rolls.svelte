<!-- @component The dice that a seed gives. Every device that has the seed shows the same. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { wordStream } from '../../crypto/hash';
  import { chanceFrom } from '../../engine/chance';
  import { rollDice, type Dice, type Roll } from '../../equipment/dice';
  import DiceRoll from '../../widgets/DiceRoll.svelte';
  import { chatText } from '../text';

  const { dice, seed }: { dice: Dice; seed: Uint8Array } = $props();
  const FIRST_ROLLS = 6;
  /** So many dice, or rows, take a few milliseconds. The page has its turn between one handful and the next. */
  const HANDFUL = { dice: 2000, rolls: 20 };

  const cup = untrack(() => rollDice(dice, chanceFrom(wordStream(() => seed))));
  let all = $state(false);
  const wanted = $derived(all ? dice.rolls : Math.min(dice.rolls, FIRST_ROLLS));
  let rolls: Roll[] = $state.raw([]);

  function rollHandful(): void {
    const size = Math.min(wanted - rolls.length, HANDFUL.rolls, Math.ceil(HANDFUL.dice / dice.count));
    rolls = [...rolls, ...Array.from({ length: size }, () => cup.next().value ?? []).flat()];
  }

  // A few dice are there at once, so that the chat scrolls to its true end.
  untrack(() => {
    if (dice.count * wanted <= HANDFUL.dice / 10) rollHandful();
  });

  $effect(() => {
    if (rolls.length === wanted) return;
    const timer = setTimeout(rollHandful);
    return () => clearTimeout(timer);
  });
</script>

<!-- The chat scrolls to its end before a heap of dice has been rolled, so room is kept for it. -->
<ol
  class={{ many: dice.rolls > 1 }}
  style:--awaited={rolls.length < wanted ? Math.min(wanted, FIRST_ROLLS) : 0}
>
  {#each rolls as roll, place (place)}<li><DiceRoll {dice} {roll} /></li>{/each}
</ol>
{#if wanted < dice.rolls}
  <button class="button quiet" onclick={() => (all = true)}>{chatText.dice.showAll(dice.rolls)}</button>
{/if}

<style>
  ol {
    min-height: calc(var(--awaited) * 48px);
    max-height: 290px;
    margin-block: 4px;
    overflow-y: auto;
  }

  .many li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding-block: 2px;
    counter-increment: roll;
  }

  .many li::before {
    flex: none;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    content: counter(roll) '.';
  }
</style>
