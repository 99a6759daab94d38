<!-- @component Lets Deus play sample cards against a law before dealing with it. -->
<script lang="ts">
  import { seededChance } from '../../engine/chance';
  import { at, range } from '../../engine/lists';
  import CardFace from './CardFace.svelte';
  import CardRack from './CardRack.svelte';
  import { faceOf, sortCards, type Card } from './cards';
  import { allows, tailOf, type Law } from './law';
  import type { Terms } from './shapes';
  import type { BoardText } from './text/en/board';
  import { hasDeadEnd, samplesOf } from './trial';

  const SAMPLES = 12;
  const LINE_SHOWN = 8;

  const { law, terms, words }: { law: Law; terms: Terms; words: BoardText } = $props();
  const text = $derived(words.workshop);
  const deck = $derived(samplesOf(terms));
  let seed = $state(1);
  let played = $state.raw<Card[]>([]);

  const line = $derived([seededChance(seed).pick(deck), ...played]);
  const tail = $derived(tailOf(line, terms.scale));
  const samples = $derived(
    sortCards(
      seededChance(seed * 1000 + played.length)
        .shuffle(deck)
        .slice(0, SAMPLES),
    ),
  );
  const fits = (card: Card): boolean => allows(law, tail, faceOf(card, terms.scale));

  function tryCard(place: number): void {
    if (fits(at(samples, place))) played = [...played, at(samples, place)];
  }

  function reshuffle(): void {
    seed++;
    played = [];
  }
</script>

<section aria-label={text.trial}>
  <header>
    <h3>{text.trial}</h3>
    <button type="button" class="button quiet" onclick={reshuffle}>{text.reshuffle}</button>
  </header>
  <div class="line" role="group" aria-label={text.trialLine}>
    {#each line.slice(-LINE_SHOWN) as card, place (place)}<CardFace
        {card}
        label={words.cardName(card)}
      />{/each}
  </div>
  <CardRack
    cards={samples}
    label={text.samples}
    dimmed={range(SAMPLES).filter((place) => !fits(at(samples, place)))}
    onpick={tryCard}
    {words}
  />
  <p>{text.trialAdvice} {text.share(Math.round((100 * deck.filter(fits).length) / deck.length))}</p>
  {#if hasDeadEnd(law, terms)}<p class="warning">{text.deadEnd}</p>{/if}
</section>

<style>
  section {
    --focus: var(--brass);
    --rack-card: 44px;

    display: grid;
    gap: 2px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--felt-deep);
    color: var(--on-felt);
  }

  header,
  .line {
    display: flex;
    gap: 3px;
    align-items: center;
  }

  header {
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.9em;
  }

  .line {
    --face: 32px;

    flex-wrap: wrap;
    padding-block: 4px 8px;
    border-bottom: 1px solid var(--felt-line);
  }

  p {
    font-size: 0.85em;
  }

  .warning {
    color: var(--brass-light);
    font-weight: 600;
  }
</style>
