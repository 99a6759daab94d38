<!-- @component The market above the viewer's own cards, or beside them on a phone that lies on its side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    seats: number;
    market: Snippet;
    news: Snippet;
    piles: Snippet;
    action: Snippet;
  }

  const { seats, market, news, piles, action }: Props = $props();
</script>

<div class="frame">
  <div class={['table', { few: seats <= 4 }]}>
    <div class="market">{@render market()}</div>
    <div class="news">{@render news()}</div>
    <div class="piles">{@render piles()}</div>
    <div class="action">{@render action()}</div>
  </div>
</div>

<style>
  .frame {
    container: table / size;
    height: 100%;
  }

  .table {
    --focus: var(--on-felt);

    display: grid;
    grid-template:
      'market' auto
      'news' auto
      'piles' minmax(0, 1fr)
      'action' max(var(--target), 3.5em)
      / minmax(0, 1fr);
    gap: 0.3em;
    max-width: 44em;
    height: 100%;
    margin-inline: auto;
    padding: 0.2em 0.5em 0.6em;
    color: var(--on-felt);
    font-size: clamp(12px, min(3.89cqw, 2.5cqh), 20px);
  }

  .market {
    display: grid;
    grid-area: market;
    grid-auto-rows: minmax(var(--target), 3.4em);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3em;
    align-content: start;
  }

  .few .market {
    grid-auto-rows: minmax(var(--target), 3.3em);
    grid-template-columns: minmax(0, 1fr);
    width: min(100%, 22em);
    margin-inline: auto;
    font-size: 1.2em;
  }

  .news {
    grid-area: news;
  }

  .piles {
    container: piles / size;
    grid-area: piles;
  }

  .action {
    display: flex;
    grid-area: action;
    gap: 0.4em;
  }

  /* A phone on its side. */
  @container table (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .table {
      grid-template:
        'market piles' minmax(0, 1fr)
        'news action' 3.5em
        / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 0.8em;
      max-width: 70em;
      font-size: 13px;
    }

    .few .market {
      font-size: 1.1em;
    }
  }
</style>
