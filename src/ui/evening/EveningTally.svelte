<!-- @component The evening's matches and wins, once there are any. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { total, type ByGame } from '../../session/evening';
  import Avatar from '../parts/Avatar.svelte';
  import { getRoom } from '../table/room.svelte';
  import { eveningText as text } from '../text';
  import { gameName } from '../text/chosen';

  interface Props {
    /** How many people to list, where nobody is going to scroll. */
    most?: number;
    /** Only the totals, for a narrow place. */
    brief?: boolean;
    children?: Snippet;
  }

  const { most = Infinity, brief = false, children }: Props = $props();
  const room = getRoom();
  const { evening, lobby } = $derived(room.state);
  const best = $derived(Math.max(1, ...evening.people.map(({ wins }) => total(wins))));

  const byGame = (counts: ByGame): string =>
    counts.map(({ game, count }) => text.times(gameName(game), count)).join(' · ');
</script>

{#if evening.matches.length > 0}
  <div class={['tally card-panel', { brief }]} data-testid="tally">
    <div class="heading">
      <p class="title"><strong>{text.title}</strong> <span>{text.matches(total(evening.matches))}</span></p>
      {#if !brief}<p class="hint">{byGame(evening.matches)}</p>{/if}
    </div>
    <ol aria-label={text.title}>
      {#each evening.people.slice(0, most) as person, place (place)}
        {const name = $derived(lobby.people.find(({ id }) => id === person.id)?.name ?? person.name)}
        {const wins = $derived(total(person.wins))}
        <li class="row" style:--share="{(100 * wins) / best}%">
          {#if !brief}<Avatar {name} bot={!person.device} />{/if}
          <span class="grow">
            <strong class="clip"><bdi>{name}</bdi></strong>
            {#if !brief}<span class="hint">{byGame(person.wins)}</span>{/if}
          </span>
          <span class="wins" aria-hidden="true">{wins}</span>
          <span class="visually-hidden">{text.wins(wins)}</span>
        </li>
      {/each}
    </ol>
    {#if evening.people.length > most}<p class="hint more">{text.more(evening.people.length - most)}</p>{/if}
    {@render children?.()}
  </div>
{/if}

<style>
  .tally {
    overflow: clip;
    overflow-wrap: anywhere;
  }

  .heading,
  .more {
    padding: 8px 14px;
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    align-items: baseline;
    justify-content: space-between;
  }

  .title strong {
    font: 600 1.15rem var(--font-display);
  }

  .title span {
    font-size: 0.875rem;
  }

  /* Each row is a bar, as long as its share of the leader's wins. */
  li {
    position: relative;
    min-height: 48px;
    border-top: 1px solid var(--line);
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--brass) 20%, var(--panel)) var(--share),
      var(--panel) 0
    );
    line-height: 1.2;
  }

  .wins {
    font: 600 1.35rem var(--font-display);
  }

  .brief li {
    min-height: 0;
    padding-block: 1px;
  }

  .brief .more {
    padding-block: 2px;
  }
</style>
