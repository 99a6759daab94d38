<!-- @component The two words as tags, hanging from the brass link that joins them. -->
<script lang="ts">
  const { heading, from, link, to }: { heading: string; from: string; link: string; to: string } = $props();
</script>

<header>
  <small>{heading}</small>
  <bdi class="word from">{from}</bdi>
  <bdi class="link">{link}</bdi>
  <bdi class="word to">{to}</bdi>
</header>

<style>
  header {
    display: grid;
    grid-template: 'heading heading' 'link link' 'from to' / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.5em 1em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* The chain, from the top of one tag to the top of the other. */
  header::before {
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
    justify-self: center;
    min-width: 2.4em;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: var(--brass);
    box-shadow: var(--shadow);
    color: var(--on-brass);
    font: 700 1.4em / 1.25 var(--font-display);
  }

  .word {
    align-content: center;
    padding: 0.4em 0.2em;
    border-bottom: 0.2em solid var(--seat-1);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    font: 600 1.55em / 1.1 var(--font-display);
  }

  .from {
    grid-area: from;
  }

  .to {
    grid-area: to;
    border-color: var(--seat-0);
  }
</style>
