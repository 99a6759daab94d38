<!-- @component What the Barkeep can do at any time: stock the deck, seat newcomers, and end the tale. -->
<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { cardsIn } from './cards';
  import type { Desk } from './desk.svelte';
  import { check } from './legal';
  import { CARD_LENGTH, MOST_CARDS } from './limits';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const { view, text, drafts, nameOf, attempt } = $derived(desk);
  const words = $derived(text.board);
  const cards = $derived(cardsIn(drafts.get('cards')));
  const refusal = $derived(
    cards.length > 0 ? check(view, { type: view.phase === 'opening' ? 'replace' : 'add', cards }) : undefined,
  );
  const movable = $derived(
    view.order.length > 2 ? view.order.filter((seat) => view.people[seat]?.newcomer) : [],
  );
  let ending = $state(false);

  function stock(type: 'add' | 'replace'): void {
    const from = drafts;
    attempt({ type, cards }, () => from.clear('cards'));
  }

  const seatBefore = (seat: number): number => view.order.at(view.order.indexOf(seat) - 1) ?? seat;
</script>

<Sheet title={words.bar} {onclose}>
  <div class="bar">
    <p aria-live="polite">{words.stockLine(view.deck, view.burned)}</p>
    <TextField
      {drafts}
      name="cards"
      label={words.newCards}
      limit={MOST_CARDS * CARD_LENGTH}
      rows={4}
      problem={refusal && text.refusals[refusal.code]()}
    />
    <div class="row">
      {#if view.phase === 'opening'}
        <button class="button" disabled={cards.length === 0} onclick={() => stock('replace')}>
          {words.replace}
        </button>
      {/if}
      <button class="button primary" disabled={cards.length === 0} onclick={() => stock('add')}>
        {words.add}
      </button>
    </div>
    {#each movable as seat (seat)}
      <label class="row">
        {words.placeOf(nameOf(seat))}
        <select
          class="button"
          bind:value={() => seatBefore(seat), (after) => attempt({ type: 'place', seat, after })}
        >
          {#each view.order.filter((other) => other !== seat) as other (other)}
            <option value={other}>{nameOf(other)}</option>
          {/each}
        </select>
      </label>
    {/each}
    <button class="button danger" aria-expanded={ending} onclick={() => (ending = !ending)}>
      {words.end}
    </button>
    {#if ending}
      <p>{words.endHelp}</p>
      <button class="button danger" onclick={() => attempt({ type: 'end' }, onclose)}>
        {words.reallyEnd}
      </button>
    {/if}
  </div>
</Sheet>

<style>
  .bar {
    display: grid;
    gap: 10px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }

  .row > * {
    flex: 1;
  }
</style>
