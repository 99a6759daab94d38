<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { gameName, homeText } from '../text/chosen';
  import { loadText } from '../text/game';

  const { game, onclose }: { game: string; onclose: () => void } = $props();
  const loading = $derived(loadText(game));
</script>

<Sheet title={homeText.rulesOf(gameName(game))} {onclose}>
  <article class="stack">
    {#await loading}
      <p class="hint" role="status">{homeText.loading}</p>
    {:then { rules }}
      <ol class="felt stack">
        {#each rules.gist as line (line)}<li>{line}</li>{/each}
      </ol>
      {#each rules.sections as { title, paragraphs } (title)}
        <h3 class="section-title">{title}</h3>
        {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {/each}
      <p class="hint">{rules.credits}</p>
    {:catch}
      <p role="alert">{homeText.loadFailed.advice}</p>
      <button class="button primary" onclick={() => location.reload()}>{homeText.loadFailed.retry}</button>
    {/await}
  </article>
</Sheet>

<style>
  article {
    --gap: 10px;
    min-height: 60dvh;
  }

  ol {
    padding: 16px;
    border-radius: var(--radius);
    counter-reset: line;
  }

  li {
    display: flex;
    gap: 12px;
    align-items: baseline;
  }

  li::before {
    flex: 0 0 14px;
    color: var(--brass);
    font: 700 1.25rem/1 var(--font-display);
    content: counter(line);
    counter-increment: line;
  }

  h3 {
    margin-top: 10px;
  }
</style>
