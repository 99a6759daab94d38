<!-- @component The two actors in lights, as over the door of a cinema. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import type { Entry } from './shapes';
  import type { Words } from './text/en/board';

  interface Props {
    entries: Entry[];
    nameOf: (seat: Seat) => string;
    /** What to show for a seat whose actor is not yet posted. */
    standIn: (seat: Seat) => string;
    words: Words;
  }

  const { entries, nameOf, standIn, words }: Props = $props();
</script>

<div class="marquee">
  <div class="sign">
    <h2>{words.starring}</h2>
    {#each entries as { actor, objection }, seat (seat)}
      <p>
        <bdi class={['actor', { blank: actor === null }]}>{actor ?? standIn(seat)}</bdi>
        <small>
          <bdi>{nameOf(seat)}</bdi>
          {#if objection}<b>{words.actorStamps[objection]}</b>{/if}
        </small>
      </p>
    {/each}
  </div>
</div>

<style>
  .marquee {
    width: min(100%, 26em);
    padding: 14px;
    border: 2px solid var(--brass-deep);
    border-radius: var(--radius);
    background:
      radial-gradient(circle, var(--brass-light) 2.5px, transparent 4px) 0 0 / 14px 14px round,
      var(--card-back);
    box-shadow: var(--shadow);
  }

  .sign {
    padding: 0.5em 0.8em 0.2em;
    border-radius: 4px;
    background: var(--card);
    color: var(--suit-spades);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--card-back);
    font-size: min(0.8em, 7cqw);
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  p {
    display: grid;
    padding-block: clamp(0.2em, 12cqh - 1.5em, 1.6em);
  }

  p + p {
    border-top: 1px solid var(--card-edge);
  }

  .actor {
    font: 650 clamp(1.1em, min(9cqh, 10cqw), 2.2em) / 1.15 var(--font-display);
  }

  .blank {
    font-weight: 400;
    font-style: italic;
  }

  b {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--card-back);
    color: var(--card);
  }
</style>
