<!-- @component Up to three lines on what is wanted or what has happened, with perhaps a way to learn more. -->
<script lang="ts">
  interface Props {
    line: string;
    action?: { label: string; run: () => void } | undefined;
  }

  const { line, action }: Props = $props();
</script>

<div>
  <p data-testid="caption" aria-live="polite">{line}</p>
  {#if action}<button type="button" onclick={action.run}>{action.label}</button>{/if}
</div>

<style>
  /* Of a fixed height, so that the map never moves when the words change. */
  div {
    display: flex;
    gap: 4px;
    align-items: center;
    height: max(var(--target), 3.6em);
  }

  p {
    display: -webkit-box;
    flex: 1;
    padding-inline: 4px;
    overflow: hidden;
    font-size: 0.93em;
    line-height: 1.17;
    text-align: center;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  p:not(:only-child) {
    text-align: start;
  }

  button {
    min-width: var(--target);
    min-height: var(--target);
    padding-inline: 6px;
    color: var(--brass-light);
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 3px;
    outline-offset: -3px;
  }

  @container board (max-width: 18rem) {
    div {
      flex-direction: column;
      height: auto;
    }

    p {
      display: block;
    }
  }
</style>
