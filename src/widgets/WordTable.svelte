<!--
@component The frame of a game of talk and typing: the seats, the words in play, and a desk that scrolls. On the desk,
whatever has the class `foot` keeps to the bottom.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import WordFrame from './WordFrame.svelte';

  interface Props {
    watching: boolean;
    over: boolean;
    /** Which of the two takes the height that is left over. */
    grows?: 'desk' | 'stage';
    seats: Snippet;
    stage: Snippet;
    children: Snippet;
  }

  const { watching, over, grows = 'desk', seats, stage, children }: Props = $props();
</script>

<WordFrame {watching} {over}>
  <div class={['table', { staged: grows === 'stage' }]}>
    <div class="seats">{@render seats()}</div>
    <div class="stage">{@render stage()}</div>
    <div class="desk">{@render children()}</div>
  </div>
</WordFrame>

<style>
  .table {
    display: grid;
    grid-template: 'seats' auto 'stage' auto 'desk' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em;
    max-width: 36em;
    height: 100%;
    margin-inline: auto;
    padding: 0.55em 0.55em max(0.55em, var(--foot));
  }

  .staged {
    grid-template-rows: auto minmax(8em, 1fr) minmax(0, auto);
  }

  .seats {
    grid-area: seats;
    min-width: 0;
  }

  .stage {
    display: grid;
    grid-area: stage;
    grid-template-columns: minmax(0, 1fr);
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

  .desk > :global(.foot) {
    flex: none;
    margin-top: auto;
    text-align: center;
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    .table {
      grid-template: 'stage desk' minmax(0, 1fr) 'seats desk' auto / minmax(0, 4fr) minmax(0, 5fr);
      column-gap: 1em;
      max-width: 62em;
      max-height: 28em;
    }

    .desk {
      justify-content: safe center;
    }

    .desk > :global(.foot) {
      margin-top: 0;
    }
  }
</style>
