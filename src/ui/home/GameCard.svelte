<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { About } from '../../engine/kit';
  import type { AboutText } from '../../engine/text';
  import Emblem from '../parts/Emblem.svelte';
  import { homeText } from '../text/chosen';

  interface Props {
    game: About & AboutText;
    onopen: (online: boolean) => void;
    onrules: () => void;
  }

  const { game, onopen, onrules }: Props = $props();
  const titleId = $props.id();
</script>

<article class="card-panel" aria-labelledby={titleId}>
  <header>
    <Emblem game={game.id} size={52} />
    <div class="grow">
      <h3 id={titleId}>{game.name}</h3>
      <p class="hint">{homeText.players(game.minSeats, game.maxSeats)} · {homeText.minutes(game.minutes)}</p>
    </div>
    <button class="button icon" aria-label={homeText.rulesOf(game.name)} onclick={onrules}>
      <BookOpen size={22} />
    </button>
  </header>
  <p class="blurb">{game.blurb}</p>
  <div class="actions">
    <button class="button primary" onclick={() => onopen(true)}>{homeText.host}</button>
    <button class="button" onclick={() => onopen(false)}>{homeText.playHere}</button>
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 12px;
    box-shadow: 0 2px 8px rgb(0 0 0 / 5%);
  }

  header {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  h3 {
    font-size: 1.25rem;
  }

  .icon {
    margin-inline: -12px -4px;
    color: var(--jade);
  }

  .blurb {
    flex: 1;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .actions {
    margin-top: 2px;
    font-size: 0.9375rem;
  }
</style>
