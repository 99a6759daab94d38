<!-- @component The frame of a game of talk and typing: the seats, the words in play, and a desk that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Leaves room for the curtain of a shared device. */
    watching: boolean;
    seats: Snippet;
    stage: Snippet;
    children: Snippet;
  }

  const { watching, seats, stage, children }: Props = $props();
</script>

<div class="frame">
  <div class={['table', { watching }]}>
    <div class="seats">{@render seats()}</div>
    <div class="stage">{@render stage()}</div>
    <div class="desk">{@render children()}</div>
  </div>
</div>

<style>
  .frame {
    container: board / size;
    width: 100%;
    height: 100%;
  }

  .table {
    --focus: var(--on-felt);

    display: grid;
    grid-template: 'seats' auto 'stage' auto 'desk' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em;
    max-width: 36em;
    height: 100%;
    margin-inline: auto;
    padding: 0.55em;
    color: var(--on-felt);
    font-size: clamp(0.875rem, min(3.89cqw, 2.6cqh), 1.25rem);
  }

  .watching .desk {
    padding-bottom: calc(9.375rem * var(--overhang));
  }

  .seats {
    grid-area: seats;
    min-width: 0;
  }

  .stage {
    grid-area: stage;
    align-self: center;
  }

  .desk {
    display: flex;
    flex-direction: column;
    grid-area: desk;
    gap: 0.5em;
    /* Leaves room for the ring round a focused control. */
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 32.5rem) {
    .table {
      grid-template: 'seats desk' auto 'stage desk' minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
      column-gap: 1em;
      max-width: 62em;
    }

    .desk {
      justify-content: safe center;
    }

    .watching .desk {
      padding-bottom: calc(4.5rem * var(--overhang));
    }
  }
</style>
