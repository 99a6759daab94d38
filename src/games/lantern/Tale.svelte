<!-- @component The tale as prose, with the latest attempt set apart at its end until it is verified. -->
<script lang="ts">
  import { at } from '../../engine/lists';
  import Passage from '../../widgets/Passage.svelte';
  import Story from '../../widgets/Story.svelte';
  import type { Desk } from './desk.svelte';
  import { playsOf } from './plays';

  const { desk }: { desk: Desk } = $props();
  const words = $derived(desk.text.board);
  const plays = $derived(playsOf(desk.view));
</script>

<Story label={words.tale} length={plays.length} blank={words.blank}>
  {#snippet entry(index: number)}
    {const { number, seat, card, text, status, loose, ties, cut } = $derived(at(plays, index))}
    <article class={status}>
      <Passage {text} prose lang={desk.isBot(seat) ? 'en' : undefined} />
      <footer>
        <span>{words.byline(number, desk.nameOf(seat))}</span>
        {#if card}<bdi class="card">{words.cardName(card)}</bdi>{/if}
        {#if loose}<span>{words.looseEnd}</span>{/if}
        {#each ties as tie (tie)}<span>{words.tiedOff(tie)}</span>{/each}
        {#if cut}<span>{words.cutBy(desk.nameOf(cut.seat), cut.card)}</span>{/if}
        {#if status !== 'told'}<strong>{words.status[status]}</strong>{/if}
      </footer>
    </article>
  {/snippet}
</Story>

<style>
  .pending,
  .denied {
    padding: 8px 10px;
    border: 1px dashed var(--brass-deep);
    border-radius: var(--radius-small);
    background: var(--panel);
  }

  .denied {
    border-color: var(--bad);
    color: var(--ink-soft);
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: baseline;
    margin-top: 2px;
    color: var(--ink-soft);
    font-size: 0.76em;
    overflow-wrap: anywhere;
  }

  .card {
    padding: 0 6px;
    border-radius: 4px;
    background: var(--brass-light);
    color: var(--on-brass);
    font-weight: 600;
  }
</style>
