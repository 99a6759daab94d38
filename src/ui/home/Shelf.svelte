<script lang="ts">
  import { shelf } from '../../games/shelf';
  import { preferences } from '../app/preferences.svelte';
  import Choice from '../parts/Choice.svelte';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import { aboutGame, homeText, language, withText } from '../text/chosen';
  import { fittingGames, timeNeeded, type Party } from './fitting';
  import GameCard from './GameCard.svelte';
  import { kindOf, KINDS, type Kind } from './kinds';
  import PartyFilter from './PartyFilter.svelte';

  const { onopen }: { onopen: (game: string, online: boolean) => void } = $props();
  const text = homeText.choosing;
  const titleId = $props.id();
  const named = shelf
    .map((game) => ({ ...game, ...aboutGame(game.id) }))
    .sort((first, second) => first.name.localeCompare(second.name, language));

  let kind: Kind | 'all' = $state('all');
  /** As they were at the last choice, so that a card does not leap away from the finger that stars it. */
  let habits = $state.raw(preferences.values);
  let rulesOf: string | undefined = $state();
  let heading: HTMLElement | undefined = $state();

  const party: Party = $derived(preferences.values);
  const ofKind = $derived(named.filter((game) => kind === 'all' || kindOf(game) === kind));
  const fits = $derived(fittingGames(ofKind, party, habits));

  function choose(change: Party, chosenKind = kind): void {
    preferences.change(change);
    habits = preferences.values;
    kind = chosenKind;
  }

  /** For buttons that go when they are pressed, and would take the focus with them. */
  function widen(change: Party, chosenKind = kind): void {
    choose(change, chosenKind);
    heading?.focus();
  }
</script>

<section class="stack" aria-labelledby={titleId}>
  <header>
    <h2 id={titleId} class="section-title grow" tabindex="-1" bind:this={heading}>{homeText.games}</h2>
    <p class="hint" aria-live="polite">{text.count(fits.length, named.length)}</p>
    {#if fits.length < named.length}
      <button class="reset" onclick={() => widen({ people: undefined, minutes: undefined }, 'all')}>
        {text.showAll}
      </button>
    {/if}
  </header>
  <div class="filters">
    <PartyFilter {party} onchange={choose} />
    <Choice
      label={text.kind}
      values={['all', ...KINDS] as const}
      value={kind}
      nameOf={(one: Kind | 'all') => text.kinds[one]}
      onchange={(one: Kind | 'all') => choose({}, one)}
    />
  </div>
  {#if party.people === 1}<p class="hint">{text.alone}</p>{/if}
  {#if fits.length === 0}
    {const minutes = $derived(timeNeeded(ofKind, party.people))}
    <div class="card-panel stack nothing">
      <h3>{text.nothing}</h3>
      <p>{minutes ? text.tooShort : text.otherKinds}</p>
      <button class="button primary" onclick={() => (minutes ? widen({ minutes }) : widen({}, 'all'))}>
        {minutes ? text.allow(homeText.minutes(minutes)) : text.everyKind}
      </button>
    </div>
  {/if}
  <div class="games">
    {#each fits as { game, bots } (game.id)}
      <GameCard
        {game}
        {bots}
        onopen={(online: boolean) => onopen(game.id, online)}
        onrules={() => (rulesOf = game.id)}
      />
    {/each}
  </div>
</section>

{#if rulesOf}
  <!-- On demand, since it brings the list of every game's files. -->
  {#await withText((code) => code.rulesSheet()) then { default: RulesSheet }}
    <RulesSheet game={rulesOf} onclose={() => (rulesOf = undefined)} />
  {:catch}
    <LoadFailure />
  {/await}
{/if}

<style>
  section {
    gap: 10px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: center;
    min-height: var(--target);
    margin-block: -10px -6px;
  }

  h2.grow {
    flex-basis: auto;
  }

  .reset {
    min-height: var(--target);
    color: var(--jade);
    font-size: 0.875rem;
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  .filters,
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 10px;
  }

  .filters {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 8px 10px;
  }

  .nothing {
    justify-items: center;
    padding: 24px 16px;
    text-align: center;
  }
</style>
