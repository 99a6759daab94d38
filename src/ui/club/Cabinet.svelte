<!-- @component The club's trophies, or one member's. -->
<script lang="ts">
  import { cabinetOf, shelvesOf } from '../../club/trophies';
  import { findGame } from '../../games/shelf';
  import { KEYS } from '../../session/records';
  import { storage } from '../app/storage.svelte';
  import { trophyText as text } from '../text';
  import KnifeCase from './KnifeCase.svelte';
  import type { Club } from './load';
  import TrophyPicture from './TrophyPicture.svelte';
  import TrophyShelf from './TrophyShelf.svelte';

  const { club, member }: { club: Club; member?: string } = $props();
  const KINDS = ['standard', 'mediocre', 'handbook'] as const;
  const { trophies, knife } = $derived(cabinetOf(club.matches, club.people, findGame));
  const shelves = $derived(shelvesOf(trophies).filter(({ owner }) => !member || owner.id === member));
  const held = $derived(knife[0]);
  const showsKnife = $derived(!member || held?.winner.id === member);
  const wipes = $derived(storage.store.read(held ? [KEYS.wiped(held.match.id)] : []));
</script>

{#snippet knifeCase()}
  {#await wipes then [wiped]}
    {#key held?.match.id}<KnifeCase winnings={knife} wiped={wiped === true} />{/key}
  {/await}
{/snippet}

{#if showsKnife || shelves.length > 0}
  <div class="stack" data-testid="cabinet">
    {#if member}<h2 class="section-title">{text.title}</h2>{/if}
    {#if held && showsKnife}{@render knifeCase()}{/if}
    {#each shelves as shelf (shelf.owner.id)}
      <TrophyShelf owner={shelf.owner.name} trophies={shelf.trophies} />
    {/each}
    {#if !member}
      <section class="stack" aria-label={text.guide}>
        <h2 class="section-title">{held || shelves.length > 0 ? text.guide : text.empty}</h2>
        <p class="hint">{text.terms}</p>
        <ul class="card-panel rows">
          {#each KINDS as kind (kind)}
            <li class="row">
              <span class="niche felt"><TrophyPicture {kind} /></span>
              <div class="grow">
                <strong>{text.names[kind]}</strong>
                <p class="hint">{text.wonAt[kind]}</p>
              </div>
            </li>
          {/each}
        </ul>
      </section>
      {#if !held}{@render knifeCase()}{/if}
    {/if}
  </div>
{/if}

<style>
  section:not(:first-child) {
    margin-top: 10px;
  }

  .row {
    padding: 8px;
  }

  .niche {
    flex: none;
    width: 76px;
    padding: 6px;
    border-radius: var(--radius-small);
  }
</style>
