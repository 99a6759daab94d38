<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Share from '@lucide/svelte/icons/share-2';
  import { getRoom } from '../table/room.svelte';
  import { lobbyText } from '../text';
  import { copyText } from './clipboard';
  import { invitationTo } from './invitation';
  import QrSheet from './QrSheet.svelte';

  const text = lobbyText.invite;
  const room = getRoom();
  const { code, link } = $derived(invitationTo(room.state));
  let showingQr = $state(false);

  async function copy(button: HTMLElement): Promise<void> {
    const copied = await copyText(link, button);
    showingQr = !copied;
    room.toast = { text: copied ? text.copied : text.copyByHand };
  }

  function share(): void {
    // It rejects when the share sheet is dismissed.
    navigator.share({ text: text.message(room.gameName), url: link }).catch(() => undefined);
  }
</script>

<p class="caption">{text.code}</p>
<p class="table-code" data-testid="code" translate="no">{code}</p>
<div class="actions">
  <button class="button quiet" onclick={(event) => copy(event.currentTarget)}>
    <Link size={18} />{text.copy}
  </button>
  <button class="button quiet" onclick={() => (showingQr = true)}><QrCode size={18} />{text.qr}</button>
  {#if 'share' in navigator}
    <button class="button quiet" onclick={share}><Share size={18} />{text.share}</button>
  {/if}
</div>

{#if showingQr}
  <QrSheet {code} {link} onclose={() => (showingQr = false)} />
{/if}

<style>
  p {
    text-align: center;
  }

  .caption {
    color: var(--on-felt-soft);
    font-size: 0.75rem;
    font-weight: 600;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  .table-code {
    margin-bottom: 10px;
    font-size: min(10.5vw, 2.3rem);
    white-space: nowrap;
    user-select: all;
  }

  .button {
    gap: 6px;
    padding-inline: 6px;
    font-size: 0.875rem;
  }

  @media (min-width: 600px) and (max-height: 480px) {
    .table-code {
      font-size: 29px;
    }
  }
</style>
