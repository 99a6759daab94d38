<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { lobbyText } from '../text';
  import { isLoopback } from './invitation';
  import QrCode from './QrCode.svelte';

  const { code, link, onclose }: { code: string; link: string; onclose: () => void } = $props();
  const text = lobbyText.invite;
</script>

<Sheet title={text.title} {onclose}>
  <div class="stack">
    <div class="qr"><QrCode {link} /></div>
    <p class="table-code" translate="no">{code}</p>
    <input
      class="input"
      readonly
      value={link}
      aria-label={text.link}
      onfocus={(event) => event.currentTarget.select()}
    />
    {#if isLoopback()}<p class="hint">{text.thisDeviceOnly}</p>{/if}
  </div>
</Sheet>

<style>
  .qr {
    justify-self: center;
    width: min(100%, 280px, 60dvh);
  }

  .table-code {
    font-size: min(1.8rem, 12vw);
  }
</style>
