<!-- @component Someone else's hand: a small fan of backs, sized by its font. -->
<script lang="ts">
  import { range } from '../engine/lists';
  import { text } from './text';

  const { count }: { count: number } = $props();
</script>

<div role="img" aria-label={text.holding(count)}>
  {#each range(count) as index (index)}
    <span style:rotate="{(index - (count - 1) / 2) * Math.min(11, 78 / count)}deg"></span>
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: none;
    width: 4.2em;
    height: 2.4em;
  }

  span {
    position: absolute;
    top: 0;
    left: calc(50% - 0.7em);
    width: 1.4em;
    height: 1.96em;
    border: 0.07em solid var(--card);
    border-radius: 0.16em;
    background:
      repeating-conic-gradient(
          from 45deg,
          color-mix(in srgb, var(--brass) 22%, transparent) 0 25%,
          transparent 0 50%
        )
        center / 0.32em 0.32em,
      var(--card-back);
    box-shadow: 0 0 2px rgb(0 0 0 / 45%);
    transform-origin: 50% 125%;
  }
</style>
