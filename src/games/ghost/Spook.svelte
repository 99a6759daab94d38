<!-- @component The ghost that hovers over the letters. It grows more solid as the word gets longer. -->
<script lang="ts">
  const { length, startled }: { length: number; startled: boolean } = $props();
</script>

<svg viewBox="18 8 60 78" aria-hidden="true" style:opacity={startled ? 1 : Math.min(1, 0.3 + length * 0.12)}>
  <path class="sheet" d="M22 42a26 30 0 0 1 52 0v38l-8.7-7-8.6 8-8.7-8-8.7 8-8.6-8-8.7 7Z" />
  <ellipse cx="39" cy="37" rx="3.6" ry="5.2" />
  <ellipse cx="57" cy="37" rx="3.6" ry="5.2" />
  {#if startled}
    <ellipse cx="48" cy="53" rx="5" ry="7" />
  {:else}
    <path d="M42 49q6 4 12 0q-6 9-12 0Z" />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: var(--felt-deep);
    transition: opacity var(--glide);
  }

  .sheet {
    fill: var(--card);
  }
</style>
