<!-- @component A link as a QR code, as wide as its container. -->
<script lang="ts">
  import { homeText } from '../text/chosen';
  import { lobbyText } from '../text';

  const { link }: { link: string } = $props();

  async function draw(content: string): Promise<{ size: number; path: string }> {
    const { encode } = await import('uqr');
    const { size, data } = encode(content, { border: 3, ecc: 'M' });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }
</script>

<div>
  {#await draw(link) then { size, path }}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={lobbyText.invite.qr}><path d={path} /></svg>
  {:catch}
    <p>{homeText.loadFailed.title}</p>
  {/await}
</div>

<style>
  /* Dark on light in both themes, which is what scanners expect. */
  div {
    display: grid;
    place-items: center;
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
</style>
