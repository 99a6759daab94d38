<!-- @component The seats and the watchers. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { sum } from '../../engine/lists';
  import { limitsFor } from '../../engine/roles';
  import { aboutAt } from '../../engine/stakes';
  import { seatedAs, seatedIn, seatsLacking } from '../../session/lobby';
  import { nextRole } from '../../session/lobby-edits';
  import NameSheet from '../parts/NameSheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { lobbyText } from '../text';
  import PersonRow from './PersonRow.svelte';
  import PersonSheet from './PersonSheet.svelte';
  import { roleName, rolesIn } from './roles';
  import { shuffled } from './seating';

  const room = getRoom();
  const { lobby, kit, hosting } = $derived(room.state);
  const seated = $derived(seatedIn(lobby));
  const watchers = $derived(lobby.people.filter((person) => !person.seated));
  const roles = $derived(rolesIn(kit.about));
  const mostSeats = $derived(
    sum(roles.map((role) => limitsFor(aboutAt(kit.about, lobby.stakes), role).most)),
  );
  const hasRoom = $derived(nextRole(lobby, kit.about) !== undefined);
  const rows = $derived(
    roles.flatMap((role) => seatedAs(lobby, role).map((person, place) => ({ person, role, place }))),
  );
  const emptySeats = $derived(
    roles.flatMap((role) => Array.from({ length: seatsLacking(lobby, kit.about, [role]) }, () => role)),
  );
  const short = $derived(emptySeats.length > 0 || seated.some(({ device }) => !device));

  let adding = $state(false);
  let managedId: string | undefined = $state();
  const managed = $derived(lobby.people.find(({ id }) => id === managedId));

  function showOwnRow(list: HTMLElement): void {
    // The rows have no places until the page has been put together.
    queueMicrotask(() => {
      const row = list.querySelector<HTMLElement>('[data-mine]');
      if (row) list.scrollTop = row.offsetTop - list.clientHeight / 2;
    });
  }

  function addPlayer(name: string): void {
    adding = false;
    void room.edit({ type: 'addPlayer', name });
  }
</script>

<section class="stack">
  <header>
    <h2 class="section-title">{lobbyText.players}</h2>
    <p class="hint grow">{lobbyText.seatCount(seated.length, mostSeats)}</p>
    {#if hosting && seatedAs(lobby, 'player').length > 1}
      <button class="button icon" aria-label={lobbyText.shuffle} onclick={() => room.edit(shuffled(lobby))}>
        <Shuffle size={20} />
      </button>
    {/if}
  </header>
  <ol class="card-panel rows" aria-label={lobbyText.players} {@attach showOwnRow}>
    {#each rows as { person, role, place } (person.id)}
      <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 220 }}>
        <PersonRow
          {person}
          team={role === 'player' ? kit.about.teams && place % kit.about.teams : undefined}
          role={roles.length > 1 ? roleName(room.text, role, place) : undefined}
          challenges={!!lobby.stakes?.duel && role === 'player' && place === 0}
          movable={hosting && place > 0}
          onmanage={() => (managedId = person.id)}
        />
      </li>
    {/each}
    {#each emptySeats as role, place (place)}
      <li class="row hint">
        <span class="vacancy"></span>
        {roles.length > 1 ? lobbyText.emptySeatFor(roleName(room.text, role)) : lobbyText.emptySeat}
      </li>
    {/each}
  </ol>
  {#if kit.about.needsPeople && short}<p class="hint">{lobbyText.needsPeople}</p>{/if}
  {#if hasRoom}
    <div class="actions">
      {#if !room.isScreen}<button class="button" onclick={() => (adding = true)}>
          <UserPlus size={18} />{lobbyText.addPlayer}
        </button>{/if}
      {#if hosting}
        <button class="button" onclick={() => room.edit({ type: 'addBot' })}>
          <Bot size={18} />{lobbyText.addBot}
        </button>
      {/if}
    </div>
  {/if}
</section>

{#if watchers.length > 0}
  <section class="stack">
    <h2 class="section-title">{lobbyText.watchers}</h2>
    <ul class="card-panel rows" aria-label={lobbyText.watchers} {@attach showOwnRow}>
      {#each watchers as person (person.id)}
        <li><PersonRow {person} movable={false} onmanage={() => (managedId = person.id)} /></li>
      {/each}
    </ul>
  </section>
{/if}

{#if adding}
  <NameSheet text={lobbyText.newPlayer} onname={addPlayer} onclose={() => (adding = false)} />
{:else if managed}
  <PersonSheet person={managed} onclose={() => (managedId = undefined)} />
{/if}

<style>
  section {
    gap: 10px;
  }

  /* A crowd scrolls by itself, so the house rules stay in reach. The half row shows that there is more. */
  .rows:has(> :global(:nth-child(9))) {
    position: relative;
    max-height: 300px;
    overflow-y: auto;
  }

  header {
    display: flex;
    gap: 10px;
    align-items: baseline;
  }

  .icon {
    align-self: center;
    margin-block: -12px;
    margin-inline-end: 5px;
    color: var(--jade);
  }

  .vacancy {
    width: 36px;
    height: 36px;
    border: 1.5px dashed var(--ink-soft);
    border-radius: 50%;
    opacity: 0.6;
  }

  .actions .button {
    padding-inline: 8px;
    font-size: 0.9375rem;
  }
</style>
