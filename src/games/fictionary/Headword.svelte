<!-- @component The word in play, set as at the head of a dictionary's page. -->
<script lang="ts">
  const { heading, word, meaning }: { heading: string; word: string; meaning: string | undefined } = $props();
</script>

<header>
  <small>{heading}</small>
  <h2 dir="auto">{word}</h2>
  {#if meaning}<p>{meaning}</p>{/if}
</header>

<style>
  header {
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
    font-size: 2em;
  }

  p {
    line-height: 1.25;
  }
</style>
