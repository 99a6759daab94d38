<!-- @component A match's scores, best first. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Titles } from '../../session/state';
  import { playText } from '../text';
  import Avatar from './Avatar.svelte';
  import { isScored, rank, type Tally } from './ranking';

  const { tally, titles = [] }: { tally: Tally; titles?: Titles } = $props();
  const scored = $derived(isScored(tally));
</script>

<ol class="card-panel rows" aria-label={scored ? playText.result.scores : playText.result.players}>
  {#each rank(tally) as { seat, name, bot, score, won } (seat)}
    <li class={['row', { won }]}>
      <Avatar {name} {bot} />
      <strong class="grow clip"><bdi>{name}</bdi></strong>
      {#if titles[seat]}<span class="hint">{titles[seat]}</span>{/if}
      {#if won}<span class="crown" role="img" aria-label={playText.result.winner}>
          <Crown size={20} />
        </span>{/if}
      {#if scored}<span class="score">{score}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    overflow: hidden;
  }

  .row {
    --least-share: 35%;
    min-height: 48px;
  }

  .won {
    background: color-mix(in srgb, var(--brass) 24%, var(--panel));
  }

  .crown {
    color: light-dark(var(--brass-deep), var(--brass));
  }

  .score {
    min-width: 2ch;
    font: 600 1.35rem var(--font-display);
    text-align: end;
  }
</style>
