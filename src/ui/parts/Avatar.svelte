<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { Presence } from '../../session/state';

  const { name, bot = false, presence }: { name: string; bot?: boolean; presence?: Presence } = $props();
  const initial = $derived(new Intl.Segmenter().segment(name).containing(0)?.segment.toUpperCase());
</script>

<span class={['avatar', { bot }]} data-presence={presence} aria-hidden="true">
  {#if bot}<Bot size={20} />{:else}{initial}{/if}
</span>

<style>
  .avatar {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: max(36px, 1.4rem);
    height: max(36px, 1.4rem);
    border-radius: 50%;
    background: var(--felt);
    color: var(--on-felt);
    font: 600 1.1rem/1 var(--font-display);
  }

  .bot {
    background: var(--line);
    color: var(--ink);
  }

  [data-presence]::after {
    position: absolute;
    inset-block-end: -2px;
    inset-inline-end: -2px;
    width: 10px;
    height: 10px;
    border: 2px solid var(--panel);
    border-radius: 50%;
    background: var(--good);
    content: '';
  }

  /* A dot, a ring and a bar, so that the colour is not all that differs. */
  [data-presence='reconnecting']::after {
    background: var(--panel);
    box-shadow: inset 0 0 0 2.5px var(--brass-deep);
  }

  [data-presence='away']::after {
    height: 5px;
    border-radius: 3px;
    background: var(--bad);
  }
</style>
