<!-- @component Rows for a lobby or the menu: the table's screens, and whether this device is one. -->
<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import X from '@lucide/svelte/icons/x';
  import { screensOf } from '../../session/screens';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import { getRoom } from '../table/room.svelte';
  import { wholeBoard } from '../table/whole-board.svelte';
  import { lobbyText, screenText as text } from '../text';

  const room = getRoom();
  const { lobby, code, me, hosting, presence } = $derived(room.state);
  let asking = $state(false);

  const show = (on: boolean): Promise<boolean> => room.edit({ type: 'screen', on });
</script>

{#if room.playsAtScreen}
  <Switch
    Icon={Tv}
    label={text.wholeBoard}
    hint={text.wholeBoardHint}
    checked={wholeBoard.isWantedAt(code)}
    onchange={(wanted: boolean) => wholeBoard.want(code, wanted)}
  />
{/if}
{#each screensOf(lobby).filter((key) => key !== me && (hosting || !lobby.match)) as device, place (place)}
  <div class="row">
    <Tv size={20} />
    <span class="grow">
      <span class="label">{text.name}</span>
      <span class="hint">
        {device === lobby.host ? `${lobbyText.tags.host} · ` : ''}{lobbyText.presence[
          presence[device] ?? 'away'
        ]}
      </span>
    </span>
    {#if hosting}
      <button
        class="button icon"
        aria-label={text.remove}
        onclick={() => room.edit({ type: 'dismiss', device })}
      >
        <X size={20} />
      </button>
    {/if}
  </div>
{/each}
{#if room.isScreen}
  <button class="row label" onclick={() => show(false)}><Tv size={20} />{text.stop}</button>
{:else if !lobby.match || room.locals.length === 0}
  <button class="row" onclick={() => (room.locals.length > 0 ? (asking = true) : show(true))}>
    <Tv size={20} />
    <span class="grow">
      <span class="label">{text.use}</span>
      <span class="hint">{text.useHint}</span>
    </span>
  </button>
{/if}

{#if asking}
  <ConfirmSheet
    {...text.confirm}
    detail={text.confirm.detail(room.locals.map(({ name }) => name))}
    onconfirm={() => show(true)}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  .grow {
    display: grid;
    padding-block: 3px;
    overflow-wrap: anywhere;
  }

  .icon {
    margin-inline-end: -10px;
  }
</style>
