<!-- @component Merges another profile into a person's, or separates them again. No match is changed. -->
<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import { timeOf } from '../../club/match';
  import type { Member } from '../../club/people';
  import { gameName } from '../text/chosen';
  import { KEYS } from '../../session/records';
  import Sheet from '../../widgets/Sheet.svelte';
  import { storage } from '../app/storage.svelte';
  import Avatar from '../parts/Avatar.svelte';
  import { clubText } from '../text';
  import { isolate } from '../text/isolate';
  import type { Club } from './load';

  const { club, member, onchange }: { club: Club; member: Member; onchange: () => Promise<void> } = $props();
  const text = clubText.merge;
  const others = $derived(club.people.all.filter((other) => other !== member && other.name));
  let choosing = $state(false);

  /** Tells two profiles of one name apart. */
  function lastSeen(other: Member): string {
    const match = club.matches.find(({ players }) =>
      players.some((player) => club.people.of(player) === other),
    );
    return match ? text.lastSeen(gameName(match.game), timeOf(match)) : '';
  }

  async function merge(other: Member): Promise<void> {
    choosing = false;
    await storage.store.write([[KEYS.merge(other.id), member.id]]);
    await onchange();
  }

  async function separate(profile: string): Promise<void> {
    await storage.store.remove([KEYS.merge(profile)]);
    await onchange();
  }
</script>

{#if others.length + member.merged.length > 0}
  <section class="stack" aria-label={text.title}>
    <h2 class="section-title">{text.title}</h2>
    <p class="hint">{text.advice}</p>
    {#each member.merged as { id, name } (id)}
      <div class="card-panel row">
        <span class="grow clip">{text.includes(isolate(name))}</span>
        <button class="button" onclick={() => separate(id)}>{text.undo}</button>
      </div>
    {/each}
    {#if others.length > 0}
      <button class="button" onclick={() => (choosing = true)}><Merge size={20} />{text.open}</button>
    {/if}
  </section>
{/if}

{#if choosing}
  <Sheet title={text.question(isolate(member.name))} onclose={() => (choosing = false)}>
    <div class="card-panel rows">
      {#each others as other (other.id)}
        <button class="row" onclick={() => merge(other)}>
          <Avatar name={other.name} />
          <span class="grow">
            <strong class="clip"><bdi>{other.name}</bdi></strong>
            <span class="hint">{lastSeen(other)}</span>
          </span>
        </button>
      {/each}
    </div>
  </Sheet>
{/if}
