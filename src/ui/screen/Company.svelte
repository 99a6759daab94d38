<!-- @component Who has come to the table. -->
<script lang="ts">
  import { seatedIn, seatsLacking } from '../../session/lobby';
  import { placeAs, roleName } from '../lobby/roles';
  import Avatar from '../parts/Avatar.svelte';
  import { getRoom } from '../table/room.svelte';
  import { listNames, lobbyText, screenText } from '../text';

  const CROWD = 8;
  const room = getRoom();
  const { lobby, kit, presence } = $derived(room.state);
  const seated = $derived(seatedIn(lobby));
</script>

{#if seated.length === 0}
  <p class="nobody">{screenText.nobodyYet}</p>
{:else}
  <ol class={{ crowd: seated.length > CROWD }} aria-label={lobbyText.players} aria-live="polite">
    {#each seated as person, seat (person.id)}
      {const { name, device, role } = $derived(person)}
      {const state = $derived(device ? (presence[device] ?? 'away') : undefined)}
      <li class="card-panel">
        <Avatar {name} bot={!device} presence={state} />
        <strong class="clip"><bdi>{name}</bdi></strong>
        {#if role}
          <span class="hint">{roleName(room.text, role, placeAs(lobby, person, role))}</span>
        {:else if kit.about.teams}
          <span class="hint">{lobbyText.team(seat % kit.about.teams)}</span>
        {/if}
        {#if state && state !== 'here'}<span class="hint">{lobbyText.presence[state]}</span>{/if}
      </li>
    {/each}
    {#each { length: seatsLacking(lobby, kit.about) }, place (place)}
      <li class="empty">{lobbyText.emptySeat}</li>
    {/each}
  </ol>
{/if}
{#if room.watchers.length > 0}
  <p><strong>{lobbyText.watchers}:</strong> {listNames(room.watchers.map(({ name }) => name))}</p>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    font-size: 1.35rem;
  }

  li {
    display: flex;
    gap: 8px;
    align-items: center;
    max-width: 100%;
    padding-block: 6px;
    padding-inline: 6px 16px;
    border-radius: 26px;
  }

  .empty {
    min-height: 50px;
    padding-inline: 16px;
    border: 2px dashed var(--felt-line);
    color: var(--on-felt-soft);
    font-size: 1rem;
  }

  .crowd {
    gap: 5px;
    font-size: 1rem;
  }

  .crowd li {
    padding-block: 2px;
    padding-inline: 2px 10px;
  }

  .nobody {
    padding: 20px;
    border: 2px dashed var(--felt-line);
    border-radius: var(--radius);
    font-size: 1.2rem;
    text-align: center;
  }
</style>
