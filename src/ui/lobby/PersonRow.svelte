<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { isGameOfSkill, tableLevel } from '../../session/bots/levels';
  import type { Person } from '../../session/lobby';
  import Avatar from '../parts/Avatar.svelte';
  import { getRoom } from '../table/room.svelte';
  import { botsText, eveningText, lobbyText, stakesText } from '../text';
  import { moved } from './seating';

  interface Props {
    person: Person;
    team?: number;
    /** Its name, in a game that has more than one. */
    role?: string;
    /** They have the first seat of a duel. */
    challenges?: boolean;
    movable: boolean;
    onmanage: () => void;
  }

  const { person, team, role, challenges = false, movable, onmanage }: Props = $props();
  const room = getRoom();
  const { lobby, kit, me, hosting, presence: presences } = $derived(room.state);
  const mine = $derived(person.device === me);
  const presence = $derived(person.device && !mine ? (presences[person.device] ?? 'away') : undefined);
  const level = $derived(person.level ?? tableLevel(lobby, kit));
  const tags = $derived(
    [
      challenges && stakesText.challenger,
      role,
      person.benched && eveningText.benched,
      team !== undefined && lobbyText.team(team),
      !person.device && (isGameOfSkill(kit) ? botsText.botAt(level) : lobbyText.tags.bot),
      mine && (room.locals.length > 1 ? lobbyText.tags.thisDevice : lobbyText.tags.you),
      room.online && person.device === lobby.host && lobbyText.tags.host,
      presence && lobbyText.presence[presence],
    ].filter(Boolean),
  );
</script>

<div class="row" data-mine={mine || undefined}>
  <Avatar name={person.name} bot={!person.device} {presence} />
  <span class="grow">
    <strong class="clip"><bdi>{person.name}</bdi></strong>
    <span class="hint clip">{tags.join(' · ')}</span>
  </span>
  {#if movable}
    <button
      class="button icon"
      aria-label={lobbyText.moveUp(person.name)}
      onclick={() => room.edit(moved(lobby, person.id, -1))}
    >
      <ArrowUp size={20} />
    </button>
  {/if}
  {#if hosting || mine}
    <button class="button icon" aria-label={lobbyText.manage(person.name)} onclick={onmanage}>
      <Ellipsis size={20} />
    </button>
  {/if}
</div>

<style>
  .row {
    padding-inline-end: 4px;
    line-height: 1.25;
  }

  .icon {
    margin-inline-start: -12px;
    color: var(--ink-soft);
  }
</style>
