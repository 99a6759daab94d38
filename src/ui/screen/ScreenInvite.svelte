<!-- @component The table's code, and its QR code, as wide as their container. -->
<script lang="ts">
  import { invitationTo } from '../lobby/invitation';
  import QrCode from '../lobby/QrCode.svelte';
  import { getRoom } from '../table/room.svelte';
  import { lobbyText, screenText } from '../text';

  const room = getRoom();
  const { code, link } = $derived(invitationTo(room.state));
</script>

<div>
  <p class="caption">{room.state.lobby.locked ? lobbyText.locked : screenText.scan}</p>
  <QrCode {link} />
  <p class="table-code" data-testid="code" translate="no">{code}</p>
</div>

<style>
  div {
    container-type: inline-size;
    display: grid;
    gap: 6px;
    width: 100%;
    text-align: center;
  }

  .caption {
    font: 600 max(0.875rem, 7cqi) / 1.15 var(--font-display);
    overflow-wrap: anywhere;
  }

  .table-code {
    font-size: 13.5cqi;
    white-space: nowrap;
  }
</style>
