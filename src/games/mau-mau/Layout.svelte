<!-- @component Shares the room out between the table and the hand, either of which can be crowded. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The viewer's hand is too long for full-sized cards. */
    cramped: boolean;
    watching: boolean;
    seats: Snippet;
    centre: Snippet;
    news: Snippet;
    hand: Snippet;
    action: Snippet;
  }

  const { cramped, watching, seats, centre, news, hand, action }: Props = $props();
</script>

<div class="frame">
  <div class={['table', { watching, cramped }]}>
    <div class="seats">{@render seats()}</div>
    <div class="centre">{@render centre()}</div>
    <div class="news">{@render news()}</div>
    <div class="hand">{@render hand()}</div>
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
    --badge-size: 1em;
    --card-width: clamp(44px, 100cqw - 8px - 6 * var(--target), 4.6em);

    display: grid;
    grid-template:
      'seats' auto
      'centre' minmax(5.4em, 1fr)
      'news' auto
      'hand' minmax(0, max-content)
      'action' auto
      / minmax(0, 1fr);
    gap: 0.2em;
    max-width: 56em;
    height: 100%;
    margin-inline: auto;
    padding: 0 4px 0.6em;
    color: var(--on-felt);
    font-size: clamp(12px, min(3.89cqw, 2.5cqh), 20px);
    /* Play goes to the left in every language. */
    direction: ltr;
  }

  .cramped {
    --card-width: max(44px, 3.1em);
  }

  .seats {
    grid-area: seats;
  }

  .centre {
    container: centre / size;
    display: grid;
    grid-area: centre;
    grid-template-columns: 1fr auto 1fr;
    place-items: center;
  }

  .news {
    display: grid;
    grid-area: news;
    gap: 0.3em;
    color: var(--on-felt-soft);
  }

  /* Only a hand of more than four rows or so has to scroll. */
  .hand {
    grid-area: hand;
    padding-block: 6px 4px;
    overflow: hidden auto;
  }

  .action {
    display: flex;
    grid-area: action;
    gap: 0.5em;
    justify-content: center;
    padding-inline: 4px;
  }

  /* On a shared device the curtain hangs here. */
  .watching .hand {
    height: calc(140px * var(--overhang));
  }

  /* A phone on its side. */
  @container table (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .table {
      --arch: 0em;
      --card-width: 54px;

      grid-template:
        'seats news' auto
        'seats hand' auto
        'centre hand' minmax(0, 1fr)
        'centre action' auto
        / minmax(0, 1fr) minmax(0, 1.08fr);
      column-gap: 0.6em;
      max-width: 72em;
      font-size: 13px;
    }

    .cramped {
      --card-width: 44px;

      grid-template-columns: minmax(0, 1fr) max(50%, min(57%, 8 * var(--target)));
    }

    .hand {
      align-self: end;
      max-height: 100%;
    }
  }
</style>
