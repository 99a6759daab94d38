<!-- @component An option that is a deck. With `onchange` it can be edited, and otherwise read. -->
<script lang="ts">
  import { cardsLacking, cardsOf, type DeckField } from '../../engine/custom-deck';
  import { seatedAs } from '../../session/lobby';
  import { getRoom } from '../table/room.svelte';
  import { houseText } from '../text';
  import CardsSheet from './CardsSheet.svelte';
  import DeckEditor from './DeckEditor.svelte';

  interface Props {
    name: string;
    label: string;
    field: DeckField;
    deck: string;
    onchange: ((deck: string) => void) | undefined;
  }

  const { name, label, field, deck, onchange }: Props = $props();
  const text = houseText.deck;
  const room = getRoom();
  const id = $props.id();
  const cards = $derived(cardsOf(deck));
  const lacking = $derived(cardsLacking(field, deck, seatedAs(room.state.lobby, 'player').length));
  let open = $state(false);
</script>

<div class="row">
  <div class="grow">
    <p class="label" {id}>{label}</p>
    <p class="hint">{deck ? text.own(cards.length) : text.usual(field.usual.length)}</p>
    {#if lacking > 0}<p class="error">{text.lacking(lacking)}</p>{/if}
  </div>
  {#if onchange || deck}
    <button class="button" aria-describedby={id} onclick={() => (open = true)}>
      {onchange ? (deck ? text.edit : text.write) : text.read}
    </button>
  {/if}
  {#if open && onchange}
    <DeckEditor {name} {label} {field} {deck} onsave={onchange} onclose={() => (open = false)} />
  {:else if open}
    <CardsSheet title={label} {cards} onclose={() => (open = false)} />
  {/if}
</div>

<style>
  .row {
    padding-block: 8px;
  }

  button {
    padding-inline: 14px;
    font-size: 0.9375rem;
  }
</style>
