<!-- @component A round's two chains, side by side. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { linkCount } from './chains';
  import Reel from './Reel.svelte';
  import type { Round } from './shapes';
  import type { Words } from './text/en/board';

  interface Props {
    round: Round;
    nameOf: (seat: Seat) => string;
    words: Words;
    /** The chain being ruled on, and what confirms each of its links. */
    heard?: { owner: Seat; sources: (string | undefined)[] } | undefined;
  }

  const { round, nameOf, words, heard }: Props = $props();
</script>

<div class="screening">
  {#each round.entries as { actor, chain, challenge }, seat (seat)}
    <section class={{ won: round.winner === seat, heard: heard?.owner === seat }}>
      <header>
        <b><bdi>{nameOf(seat)}</bdi></b>
        <span>
          {chain ? words.links(linkCount(chain)) : words.noChain}
          {#if challenge}<em>{words.chainStamps[challenge]}</em>{/if}
        </span>
      </header>
      {#if actor !== null}
        <div class={{ broken: !chain || challenge === 'falls' }}>
          <Reel
            chain={chain ?? [actor]}
            label={nameOf(seat)}
            sources={heard?.owner === seat ? heard.sources : []}
            {words}
          />
        </div>
      {/if}
    </section>
  {/each}
</div>

<style>
  .screening {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8em, 100%), 1fr));
    gap: 6px;
    width: min(100%, 36em);
    font-size: 0.9em;
  }

  section {
    padding: 4px 6px 8px;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: color-mix(in srgb, currentcolor 8%, transparent);
  }

  .won {
    border-color: var(--brass);
  }

  .heard {
    border: 2px dashed currentcolor;
  }

  header {
    display: grid;
    margin-bottom: 6px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  em {
    display: inline-block;
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--card-back);
    color: var(--card);
    font-size: 0.9em;
    font-style: normal;
  }

  .broken {
    filter: grayscale(1);
  }
</style>
