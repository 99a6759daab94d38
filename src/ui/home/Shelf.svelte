<script lang="ts">
  import { allowsGroup } from '../../engine/roles';
  import { shelf } from '../../games/shelf';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import { aboutGame, homeText, language, withText } from '../text/chosen';
  import GameCard from './GameCard.svelte';

  const { onopen }: { onopen: (game: string, online: boolean) => void } = $props();

  const GROUP_SIZES = [2, 3, 4, 5, 6, 7, 8, 10, 12];
  /** A shelf of up to this many games is quicker to scroll than to filter. */
  const SHORT_SHELF = 6;

  let people = $state(0);
  let rulesOf: string | undefined = $state();
  const games = $derived(
    shelf
      .filter((game) => !people || allowsGroup(game, people))
      .map((game) => ({ ...game, ...aboutGame(game.id) }))
      .sort((first, second) => first.name.localeCompare(second.name, language)),
  );
</script>

<section class="stack">
  <header>
    <h2 class="section-title grow">{homeText.games}</h2>
    {#if shelf.length > SHORT_SHELF}
      <select class="input" aria-label={homeText.groupSize} bind:value={people}>
        <option value={0}>{homeText.anySize}</option>
        {#each GROUP_SIZES as size (size)}<option value={size}>{homeText.sized(size)}</option>{/each}
      </select>
    {/if}
  </header>
  <div class="games">
    {#each games as game (game.id)}
      <GameCard
        {game}
        onopen={(online: boolean) => onopen(game.id, online)}
        onrules={() => (rulesOf = game.id)}
      />
    {/each}
  </div>
</section>

{#if rulesOf}
  <!-- On demand, since it brings the list of every game's files. -->
  {#await withText(() => import('../parts/RulesSheet.svelte')) then { default: RulesSheet }}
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
    align-items: center;
  }

  select {
    width: auto;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 12px;
  }
</style>
