<!-- @component The lobby as a table screen shows it to the room. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import Sheet from '../../widgets/Sheet.svelte';
  import EveningTally from '../evening/EveningTally.svelte';
  import { isLoopback } from '../lobby/invitation';
  import LobbyNotes from '../lobby/LobbyNotes.svelte';
  import LobbyPanels from '../lobby/LobbyPanels.svelte';
  import StartBar from '../lobby/StartBar.svelte';
  import { arrive } from '../parts/arrive';
  import Emblem from '../parts/Emblem.svelte';
  import { getRoom } from '../table/room.svelte';
  import RoomTools from '../table/RoomTools.svelte';
  import { lobbyText, screenText as text } from '../text';
  import { aboutGame } from '../text/chosen';
  import Company from './Company.svelte';
  import ScreenFrame from './ScreenFrame.svelte';
  import ScreenInvite from './ScreenInvite.svelte';

  const room = getRoom();
  const { game } = $derived(room.state.lobby);
  const address = location.host + location.pathname.replace(/\/(index\.html)?$/, '');
  let settingUp = $state(false);
</script>

<ScreenFrame>
  <main>
    <div class="invite">
      <ScreenInvite />
      <p>{isLoopback() ? lobbyText.invite.thisDeviceOnly : text.orType(address)}</p>
    </div>
    <div class="table">
      <header>
        <Emblem {game} size={56} />
        <h1 {@attach arrive}>{room.gameName}</h1>
        <RoomTools />
        <button class="button icon" aria-label={text.setUp} onclick={() => (settingUp = true)}>
          <Settings size={22} />
        </button>
      </header>
      <!-- A crowd scrolls, which a keyboard can do only with the focus. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="stack" aria-label={text.name} tabindex="0">
        <p class="blurb">{aboutGame(game).blurb}</p>
        <Company />
        <LobbyNotes />
        <EveningTally brief most={4} />
      </section>
      <div class="card-panel stack start"><StartBar /></div>
    </div>
  </main>
</ScreenFrame>

{#if settingUp}
  <Sheet title={text.setUp} onclose={() => (settingUp = false)}>
    <div class="stack panels"><LobbyPanels /></div>
  </Sheet>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px 40px;
    height: 100%;
    padding: 16px;
    overflow-y: auto;
  }

  .invite {
    display: grid;
    gap: 6px;
    place-self: center;
    width: min(100%, 44cqh);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .invite p,
  .blurb {
    color: var(--on-felt-soft);
  }

  .invite p {
    font-size: 0.875rem;
  }

  .table {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 12px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  h1 {
    flex: 1 1 6em;
    padding-inline: 12px;
    font-size: clamp(1.35rem, 4cqi, 2.4rem);
    overflow-wrap: anywhere;
  }

  .start {
    padding: 10px;
  }

  .panels {
    gap: 22px;
  }

  @container screen (min-width: 37.5rem) and (orientation: landscape) {
    main {
      grid-template: minmax(0, 1fr) / min(36cqw, 60cqh) minmax(0, 1fr);
      padding: 4cqh 3.5cqw;
    }

    .invite {
      place-self: safe center;
      width: 100%;
    }

    .table {
      grid-template-rows: auto minmax(0, 1fr) auto;
    }

    section {
      overflow-y: auto;
    }
  }
</style>
