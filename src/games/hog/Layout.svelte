<!-- @component The market above the viewer's own cards, or beside them on a phone that lies on its side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSetting } from '../../widgets/setting';
  import TableFrame from '../../widgets/TableFrame.svelte';

  interface Props {
    seats: number;
    market: Snippet;
    news: Snippet;
    piles: Snippet;
    action: Snippet;
  }

  const { seats, market, news, piles, action }: Props = $props();
  const setting = $derived.by(getSetting());
</script>

<TableFrame>
  <div
    class={['table', { few: seats <= 4, beside: setting === 'hand', screen: setting === 'screen' }]}
    style:--seats={seats}
    style:--pairs={Math.ceil(seats / 2)}
  >
    <div class="market">{@render market()}</div>
    <div class="news">{@render news()}</div>
    <div class="piles">{@render piles()}</div>
    <div class="action">{@render action()}</div>
  </div>
</TableFrame>

<style>
  .table {
    --across: 2;
    --down: var(--pairs);
    --share: 34cqh;
    --stall: clamp(var(--target), var(--share) / var(--down), 12em);

    display: grid;
    grid-template:
      'market' auto
      'news' auto
      'piles' minmax(0, 1fr)
      'action' auto
      / minmax(0, 1fr);
    gap: 0.3em;
    max-width: 52em;
    height: 100%;
    margin-inline: auto;
    padding: 0.2em 0.5em 0.6em;
  }

  .few {
    --share: 43cqh;
  }

  .market {
    display: flex;
    flex-wrap: wrap;
    grid-area: market;
    gap: 0.3em;
    place-content: center;
  }

  .news {
    grid-area: news;
  }

  .piles {
    display: grid;
    grid-area: piles;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .action {
    display: flex;
    flex-wrap: wrap;
    grid-area: action;
    gap: 0.4em;
  }

  @container table (max-width: 17rem) {
    .table {
      --share: 33cqh;
    }
  }

  @container table (min-aspect-ratio: 1) and (min-height: 27.6rem) {
    .table {
      --across: var(--pairs);
      --down: 2;
      --share: 38cqh;
    }

    .few {
      --across: var(--seats);
      --down: 1;
    }

    .screen {
      --share: 50cqh;
    }
  }

  .beside {
    --stall: max(var(--target), 3.2em);
  }

  @container table (min-width: 32.5rem) and (max-height: 27.5rem) {
    .table {
      --share: calc(100cqh - 5.6em);

      grid-template:
        'market piles' minmax(0, 1fr)
        'news action' auto
        / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 0.8em;
      max-width: 70em;
    }
  }
</style>
