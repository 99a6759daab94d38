<!-- @component One person's figures: overall, against each rival, and in each game. -->
<script lang="ts">
  import type { Member } from '../../club/people';
  import { gamesIn, ofGame, type Contest } from '../../club/placings';
  import { leagueTable, rivalriesOf, type Form } from '../../club/statistics';
  import { gameName } from '../text/chosen';
  import { links } from '../app/routes';
  import Avatar from '../parts/Avatar.svelte';
  import Emblem from '../parts/Emblem.svelte';
  import { clubText } from '../text';
  import FormLine from './FormLine.svelte';
  import type { Club } from './load';

  const { club, member }: { club: Club; member: Member } = $props();
  const text = clubText.member;
  const FIGURES = ['played', 'wins', 'bestStreak', 'rating'] as const;

  const formIn = (contests: Contest[]): Form | undefined =>
    leagueTable(contests).find((form) => form.member === member);
  const overall = $derived(formIn(club.contests));
  const rivalries = $derived(rivalriesOf(member, club.contests));
  const byGame = $derived(
    gamesIn(club.contests)
      .flatMap((game) => {
        const form = formIn(ofGame(club.contests, game));
        return form ? [{ game, form }] : [];
      })
      .sort((first, second) => second.form.played - first.form.played),
  );
</script>

{#if overall}
  <dl class="card-panel">
    {#each FIGURES as figure (figure)}
      <div>
        <dt class="hint">{text.figures[figure]}</dt>
        <dd>{overall[figure] ?? '–'}</dd>
      </div>
    {/each}
  </dl>
  {#if rivalries.length > 0}
    <section class="stack" aria-label={text.rivals}>
      <h2 class="section-title">{text.rivals}</h2>
      <ul class="card-panel rows">
        {#each rivalries as { rival, ahead, level, behind } (rival.id)}
          <li>
            <a class="row" href={links.member(rival.id)}>
              <Avatar name={rival.name} />
              <div class="grow">
                <strong class="clip"><bdi>{rival.name}</bdi></strong>
                <p class="hint">{text.rivalry(ahead, level, behind)}</p>
              </div>
              <span class="tug" aria-hidden="true">
                <span class="ahead" style:flex={ahead}></span>
                <span style:flex={level}></span>
                <span class="behind" style:flex={behind}></span>
              </span>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  <section class="stack" aria-label={text.byGame}>
    <h2 class="section-title">{text.byGame}</h2>
    <ul class="card-panel rows">
      {#each byGame as { game, form } (game)}
        <li class="row"><Emblem {game} size={36} /><FormLine title={gameName(game)} {form} /></li>
      {/each}
    </ul>
  </section>
{:else}
  <p class="hint">{text.noResults}</p>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.25rem, 1fr));
    gap: 8px 0;
    padding: 12px 4px;
    text-align: center;
  }

  /* Keeps the figures level when a label takes two lines. */
  dl div {
    display: grid;
    align-content: end;
  }

  dd {
    margin: 0;
    font: 600 1.5rem var(--font-display);
  }

  .tug {
    display: flex;
    flex: none;
    width: 64px;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
    background: var(--line);
  }

  .ahead {
    background: var(--jade);
  }

  .behind {
    background: var(--brass);
  }
</style>
