<!-- @component Parts of a diagram side by side. A diagram is 20em wide, and its parts are sized in em. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    gap?: number;
    /** `start` lines up parts whose labels differ in length. */
    align?: 'start' | 'center' | 'end';
    children: Snippet;
  }

  const { gap = 0.5, align = 'start', children }: Props = $props();
</script>

<div style:gap="{gap}em" style:align-items={align}>{@render children()}</div>

<style>
  div {
    display: flex;
    justify-content: center;
  }
</style>
