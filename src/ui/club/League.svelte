<!-- @component Everyone's rating, wins and streak, in all games or in one. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { gamesIn, ofGame } from '../../club/placings';
  import { leagueTable } from '../../club/statistics';
  import { gameName, language } from '../text/chosen';
  import { links } from '../app/routes';
  import Avatar from '../parts/Avatar.svelte';
  import { clubText as text } from '../text';
  import FormLine from './FormLine.svelte';
  import type { Club } from './load';
  import { saveSpreadsheet } from './spreadsheet';

  const { club }: { club: Club } = $props();
  let game = $state('');
  const games = $derived(
    gamesIn(club.contests).sort((a, b) => gameName(a).localeCompare(gameName(b), language)),
  );
  const table = $derived(leagueTable(game ? ofGame(club.contests, game) : club.contests));
</script>

{#if games.length === 0}
  <div class="empty stack">
    <h2>{text.empty.title}</h2>
    <p class="hint">{text.empty.advice}</p>
    <a class="button primary" href={links.home}>{text.empty.action}</a>
  </div>
{:else}
  <section class="stack">
    <select class="input" aria-label={text.game} bind:value={game}>
      <option value="">{text.allGames}</option>
      {#each games as id (id)}<option value={id}>{gameName(id)}</option>{/each}
    </select>
    <ol class="card-panel rows" aria-label={text.rooms.standings}>
      {#each table as form, place (form.member.id)}
        <li class={{ top: place === 0 && form.wins > 0 }}>
          <a class="row" href={links.member(form.member.id)}>
            <Avatar name={form.member.name} />
            <FormLine title={form.member.name} {form} />
          </a>
        </li>
      {/each}
    </ol>
    <p class="hint">{text.aboutRatings}</p>
    <button class="button" onclick={() => saveSpreadsheet(club.contests)}>
      <Download size={20} />{text.saveSpreadsheet}
    </button>
  </section>
{/if}

<style>
  ol {
    overflow: hidden;
  }

  a {
    outline-offset: -3px;
  }

  .top {
    background: color-mix(in srgb, var(--brass) 24%, var(--panel));
  }

  .empty {
    justify-items: center;
    padding-top: 12dvh;
    text-align: center;
  }
</style>
