<!-- @component What has just happened, and how near sudden death is. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import type { View } from './shapes';
  import type { BoardText } from './text/en/board';
  import { SUDDEN_DEATH } from './verdict';

  const { view, nameOf, words }: { view: View; nameOf: (seat: Seat) => string; words: BoardText } = $props();
  const news = $derived(words.news);
  const left = $derived(
    view.prophet ? SUDDEN_DEATH.underProphet - view.prophet.cards : SUDDEN_DEATH.plain - view.counted,
  );

  const sentences = $derived.by(() => {
    const { pending, plays, prophet, expelled } = view;
    if (pending) {
      const name = nameOf(pending.seat);
      const attempt = pending.noPlay ? news.noPlay(name) : news.tries(name, pending.cards.length);
      return [attempt, pending.call && news.call(pending.call.right)];
    }
    const last = plays.at(-1);
    if (!last) return [news.start];
    return [
      news.verdict(nameOf(last.seat), last.noPlay, last.right),
      last.overthrew && news.overthrew,
      expelled.includes(last.seat) && news.expelled,
      prophet?.since === plays.length && news.prophet,
    ];
  });
</script>

<div class="news">
  <p>{sentences.filter(Boolean).join(' ')}</p>
  <p class={['count', { deadly: view.suddenDeath }]}>
    {view.suddenDeath ? words.suddenDeath : words.untilSuddenDeath(left)}
  </p>
</div>

<style>
  .news {
    display: grid;
    gap: 2px;
    justify-items: start;
    font-size: 0.85em;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .count {
    color: var(--on-felt-soft);
    font-size: 0.88em;
    font-weight: 400;
  }

  .deadly {
    padding: 1px 8px;
    border-radius: var(--radius-small);
    background: var(--suit-hearts);
    color: var(--card);
    font-weight: 700;
  }
</style>
