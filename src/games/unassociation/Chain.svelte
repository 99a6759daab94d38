<!-- @component The two words as tags, and the brass link that joins them: in a column, or side by side in a low box. -->
<script lang="ts">
  import type { Round } from './shapes';
  import type { Words } from './text/en';
  import Word from './Word.svelte';

  interface Props {
    heading: string;
    round: Round;
    link: string | null;
    words: Words;
  }

  const { heading, round, link, words }: Props = $props();
  const { from, to } = $derived(round);
  const longest = $derived(Math.max(from.length, to.length, link?.length ?? 0, 1));
</script>

<div class="box">
  <div
    class="chain"
    role="group"
    aria-label={from ? words.chain(from, link, to) : heading}
    style:--letters={longest}
  >
    <small>{heading}</small>
    <span class="word from"><Word word={from || words.blank} /></span>
    <span class="link"><Word word={link ?? words.unknown} /></span>
    <span class="word to"><Word word={to || words.blank} /></span>
  </div>
</div>

<style>
  .box {
    container: chain / size;
  }

  .chain {
    display: grid;
    grid-template: 'heading heading' 'link link' 'from to' / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.5em 1em;
    align-content: center;
    height: 100%;
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* The chain, from the top of one tag to the top of the other. */
  .chain::before {
    grid-area: link;
    margin: 1.1em 23% -0.5em;
    border: 0.28em dotted var(--brass);
    border-bottom: 0;
    border-radius: 1.6em 1.6em 0 0;
    content: '';
  }

  small {
    grid-area: heading;
    color: var(--on-felt-soft);
    font-weight: 600;
  }

  .link {
    grid-area: link;
    place-self: center;
    min-width: 2.4em;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: var(--brass);
    box-shadow: var(--shadow);
    color: var(--on-brass);
    font: 700 clamp(0.9em, 130cqw / var(--letters), 1.4em) / 1.25 var(--font-display);
  }

  .word {
    align-content: center;
    padding: 0.4em 0.2em;
    border-bottom: 0.2em solid var(--seat-1);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    font: 600 clamp(0.8em, 72cqw / var(--letters), 1.55em) / 1.1 var(--font-display);
  }

  .from {
    grid-area: from;
  }

  .to {
    grid-area: to;
    border-color: var(--seat-0);
  }

  @container chain (min-height: 13em) {
    .chain {
      grid-template: 'heading' auto 'from' auto 'link' minmax(auto, 8em) 'to' auto / minmax(0, 22em);
      gap: 0;
      justify-content: center;
    }

    .chain::before {
      justify-self: center;
      margin: 0.15em;
      border-width: 0 0 0 0.35em;
      border-radius: 0;
    }

    small {
      margin-bottom: 0.4em;
    }

    .word {
      font-size: clamp(1em, min(140cqw / var(--letters), 10.5cqh), 2.6em);
    }
  }
</style>
