<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { homeText } from '../text/chosen';
  import { lobbyText } from '../text';

  const { code, link, onclose }: { code: string; link: string; onclose: () => void } = $props();
  const text = lobbyText.invite;
  const loopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

  async function draw(content: string): Promise<{ size: number; path: string }> {
    const { encode } = await import('uqr');
    const { size, data } = encode(content, { border: 3, ecc: 'M' });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }
</script>

<Sheet title={text.title} {onclose}>
  <div class="stack">
    <div class="qr">
      {#await draw(link) then { size, path }}
        <svg viewBox="0 0 {size} {size}" role="img" aria-label={text.qr}><path d={path} /></svg>
      {:catch}
        <p>{homeText.loadFailed.title}</p>
      {/await}
    </div>
    <p class="table-code" translate="no">{code}</p>
    <input
      class="input"
      readonly
      value={link}
      aria-label={text.link}
      onfocus={(event) => event.currentTarget.select()}
    />
    {#if loopback}<p class="hint">{text.thisDeviceOnly}</p>{/if}
  </div>
</Sheet>

<style>
  /* Dark on light in both themes, which is what scanners expect. */
  .qr {
    display: grid;
    place-items: center;
    justify-self: center;
    width: min(100%, 280px, 60dvh);
    aspect-ratio: 1;
    border: 1px solid var(--card-edge);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--suit-spades);
    forced-color-adjust: none;
  }

  svg {
    width: 100%;
    fill: currentcolor;
    shape-rendering: crispEdges;
  }

  .table-code {
    font-size: 1.8rem;
  }
</style>
