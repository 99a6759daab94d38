<!-- @component The word in play, set as at the head of a dictionary's page. -->
<script lang="ts">
  import InEnglish from '../../widgets/InEnglish.svelte';
  import type { Words } from './text/en';

  interface Props {
    heading: string;
    word: string;
    /** Empty for all but the Brainiac. */
    truth: string;
    lang: 'en' | undefined;
    words: Words;
  }

  const { heading, word, truth, lang, words }: Props = $props();
</script>

<div class="page">
  <small>{heading}</small>
  <h2 dir="auto" {lang}>{word}</h2>
  {#if truth}<p><InEnglish sentence={words.truth(truth)} english={lang ? truth : ''} /></p>{/if}
</div>

<style>
  .page {
    align-content: center;
    padding: 0.45em 0.9em 0.55em;
    border-inline-start: 0.6em solid var(--card-back);
    border-radius: 0.3em var(--radius) var(--radius) 0.3em;
    background: var(--card);
    box-shadow:
      0 3px 0 var(--card-edge),
      var(--shadow);
    color: var(--suit-spades);
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    border-bottom: 1px solid var(--card-edge);
    color: var(--card-back);
    font-weight: 600;
  }

  h2 {
    margin-top: 0.1em;
    font-size: clamp(1.3em, 9cqw, 2em);
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    h2 {
      font-size: clamp(1.3em, 6cqw, 3.4em);
    }
  }

  p {
    line-height: 1.25;
  }
</style>
