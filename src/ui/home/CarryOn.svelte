<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { links } from '../app/routes';
  import Emblem from '../parts/Emblem.svelte';
  import { gameName, homeText } from '../text/chosen';
  import type { OpenTable } from './open-tables';

  const { tables }: { tables: OpenTable[] } = $props();
</script>

<section class="stack" aria-label={homeText.carryOn}>
  <h2 class="section-title">{homeText.carryOn}</h2>
  <ul class="card-panel rows">
    {#each tables as { code, game, names } (code)}
      <li>
        <a class="row" href={links.table(code)}>
          <Emblem {game} size={36} />
          <span class="grow">
            <strong class="clip">{gameName(game)}</strong>
            <bdi class="hint clip">{homeText.list(names)}</bdi>
          </span>
          <ChevronRight size={20} />
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: 10px;
  }

  ul {
    border-color: var(--brass);
  }
</style>
