<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import type { Role } from '../../engine/roles';
  import { isGameOfSkill, tableLevel, type OfferedLevel } from '../../session/bots/levels';
  import { seatedAs, type Person } from '../../session/lobby';
  import type { LobbyChange } from '../../session/lobby-edits';
  import Sheet from '../../widgets/Sheet.svelte';
  import Choice from '../parts/Choice.svelte';
  import HandOverSheet from '../seats/HandOverSheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { botsText, lobbyText, seatsText } from '../text';
  import LevelChoice from './LevelChoice.svelte';
  import { placeAs, roleName, rolesIn } from './roles';
  import { moved } from './seating';

  const { person, onclose }: { person: Person; onclose: () => void } = $props();
  const text = lobbyText.person;
  const room = getRoom();
  const { lobby, kit, me, hosting, presence } = $derived(room.state);
  const roles = $derived(rolesIn(kit.about));
  const role = $derived(person.role ?? 'player');
  const seated = $derived(seatedAs(lobby, role));
  const seat = $derived(seated.findIndex(({ id }) => id === person.id));
  // A device's last person goes by leaving the table.
  const removable = $derived(person.device !== me || room.locals.length > 1);
  const couldHost = $derived(hosting && person.device !== me && presence[person.device ?? ''] === 'here');
  let handingOver = $state(false);
  let name = $state(untrack(() => person.name));

  async function finish(change: LobbyChange): Promise<void> {
    if (await room.edit(change)) onclose();
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void finish({ type: 'rename', person: person.id, name });
  }
</script>

{#if handingOver && person.device}
  <HandOverSheet name={person.name} device={person.device} {onclose} />
{:else}
  <Sheet title={person.name} {onclose}>
    <div class="stack">
      <form onsubmit={rename}>
        <input class="input" dir="auto" maxlength="40" aria-label={text.name} bind:value={name} />
        <button class="button">{text.rename}</button>
      </form>
      {#if hosting && !person.device && isGameOfSkill(kit)}
        <LevelChoice
          label={botsText.level}
          level={person.level ?? tableLevel(lobby, kit)}
          onchange={(level: OfferedLevel) => room.edit({ type: 'level', person: person.id, level })}
        />
      {/if}
      {#if person.seated && roles.length > 1}
        <Choice
          label={text.role}
          values={roles}
          value={role}
          nameOf={(other: Role) => roleName(room.text, other, placeAs(lobby, person, other))}
          onchange={(chosen: Role) => room.edit({ type: 'role', person: person.id, role: chosen })}
        />
      {/if}
      {#if hosting && person.seated && seated.length > 1}
        <div class="position">
          <p class="label grow" role="status">{text.position(seat + 1, seated.length)}</p>
          <button
            class="button"
            aria-label={text.earlier}
            aria-disabled={seat === 0}
            onclick={() => room.edit(moved(lobby, person.id, -1))}
          >
            <ArrowUp size={20} />
          </button>
          <button
            class="button"
            aria-label={text.later}
            aria-disabled={seat === seated.length - 1}
            onclick={() => room.edit(moved(lobby, person.id, 1))}
          >
            <ArrowDown size={20} />
          </button>
        </div>
      {/if}
      {#if person.device}
        <button
          class="button"
          onclick={() => finish({ type: 'seat', person: person.id, seated: !person.seated })}
        >
          {person.seated ? text.watch : text.sit}
        </button>
      {/if}
      {#if person.benched}
        <button class="button" onclick={() => finish({ type: 'seat', person: person.id, seated: false })}>
          {text.watch}
        </button>
      {/if}
      {#if couldHost}
        <button class="button" onclick={() => (handingOver = true)}>{seatsText.handOver.action}</button>
      {/if}
      {#if removable}
        <button class="button danger" onclick={() => finish({ type: 'remove', person: person.id })}>
          {text.remove}
        </button>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  form,
  .position {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .button {
    flex: none;
  }
</style>
