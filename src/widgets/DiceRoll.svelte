<!-- @component One roll: its dice, its bonus and its total. A heap of dice is listed only when opened. -->
<script lang="ts">
  import type { Dice, Roll } from '../equipment/dice';
  import Die from './Die.svelte';
  import { diceText as text } from './text';

  const { dice, roll }: { dice: Dice; roll: Roll } = $props();
  const MOST_DRAWN = 12;
  let open = $state(false);
</script>

<div class="roll" data-testid="roll">
  <div class="faces">
    {#if roll.faces.length <= MOST_DRAWN}
      {#each roll.faces as face, place (place)}<Die sides={dice.sides} {face} />{/each}
    {:else}
      <details bind:open>
        <summary>{text.faces(roll.faces.length)}</summary>
        {#if open}{roll.faces.join(' ')}{/if}
      </details>
    {/if}
    {#if dice.bonus !== 0}<span>{text.bonus(dice.bonus)}</span>{/if}
  </div>
  =<strong>{text.total(roll.total)}</strong>
</div>

<style>
  .roll,
  .faces {
    display: flex;
    gap: 3px 6px;
    align-items: center;
    direction: ltr;
  }

  .faces {
    flex-wrap: wrap;
    column-gap: 3px;
  }

  summary {
    padding-block: 11px;
    cursor: pointer;
  }

  strong {
    font: 700 1.4em var(--font-display);
    white-space: nowrap;
  }
</style>
