<!-- @component Shares the room out between the table and the hand, either of which can be crowded. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSetting } from '../../widgets/setting';
  import TableFrame from '../../widgets/TableFrame.svelte';

  interface Props {
    /** The viewer's hand is short enough for large cards. */
    roomy: boolean;
    /** It is too long for full-sized ones. */
    cramped: boolean;
    watching: boolean;
    seats: Snippet;
    centre: Snippet;
    news: Snippet;
    hand: Snippet;
    action: Snippet;
  }

  const { roomy, cramped, watching, seats, centre, news, hand, action }: Props = $props();
  const setting = $derived.by(getSetting());
</script>

<TableFrame>
  <div
    class={['table', { watching, roomy, cramped, beside: setting === 'hand', screen: setting === 'screen' }]}
  >
    <div class="seats">{@render seats()}</div>
    <div class="centre"><div class="mat">{@render centre()}</div></div>
    <div class="news">{@render news()}</div>
    <div class="hand">{@render hand()}</div>
    <div class="action">{@render action()}</div>
  </div>
</TableFrame>

<style>
  .table {
    --card-width: clamp(44px, 100cqw - 8px - 6 * var(--target), 4.6em);
    --enlargement: 1;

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
  }

  .roomy {
    --card-width: clamp(44px, 22cqw, 13cqh);
  }

  .beside {
    --card-width: clamp(44px, 22cqw, 14cqh);

    grid-template-rows: auto minmax(5.4em, 9em) auto minmax(0, 1fr) auto;
  }

  .beside .hand {
    align-content: safe center;
  }

  .beside.roomy {
    --card-width: clamp(44px, 36cqw, 22cqh);
  }

  .table.cramped {
    --card-width: clamp(44px, 3.1em, 14cqw);
  }

  .seats {
    grid-area: seats;
  }

  .centre {
    container: centre / size;
    display: grid;
    grid-area: centre;
    place-items: center;
  }

  .mat {
    display: grid;
    place-content: center;
    width: min(98cqw, 230cqh);
    height: min(98cqh, 70cqw);
    border-radius: 100cqh;
    background: radial-gradient(closest-side, rgb(255 246 224 / 7%), transparent), var(--felt-well);
    box-shadow:
      inset 0 0 0 1.5px color-mix(in srgb, var(--brass) 60%, transparent),
      inset 0 0 0 0.4em var(--felt-well),
      inset 0 0 0 calc(0.4em + 1px) var(--felt-line);
  }

  .news {
    display: grid;
    grid-area: news;
    justify-self: center;
    width: min(100%, 30em);
    padding-inline: 4px;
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
    padding: 0;
  }

  @container table (min-width: 32.5rem) and (max-height: 27.5rem) {
    .table:not(.screen) {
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
    }

    .table.roomy:not(.screen) {
      --card-width: 24cqh;
    }

    .table.cramped:not(.screen) {
      --card-width: 44px;

      grid-template-columns: minmax(0, 1fr) max(50%, min(57%, 8 * var(--target)));
    }

    .table .hand {
      align-self: end;
      max-height: 100%;
    }
  }

  @container table (min-aspect-ratio: 3 / 2) {
    .screen {
      --arch: 0.6em;

      grid-template: 'seats seats' auto 'centre news' minmax(0, 1fr) 'hand action' 0 / minmax(0, 2fr) minmax(
          0,
          1fr
        );
      gap: 0.5em 1em;
      padding-inline: 1em;
    }

    .screen .news {
      align-self: center;
    }
  }
</style>
