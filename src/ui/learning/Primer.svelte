<!-- @component A game's picture and its three lines. -->
<script lang="ts">
  import type { Primer } from './load';

  const { primer }: { primer: Primer } = $props();
  const { Picture, lesson, text } = $derived(primer);
</script>

<div class="room">
  <div class="primer felt" data-testid="primer">
    <figure>
      <div class="frame" role="img" aria-label={lesson.alt}>
        <div class="picture" aria-hidden="true"><Picture labels={lesson.labels} {text} /></div>
      </div>
      <figcaption>{lesson.caption}</figcaption>
    </figure>
    <ol>
      {#each text.rules.gist as line (line)}<li>{line}</li>{/each}
    </ol>
  </div>
</div>

<style>
  .room {
    container-type: inline-size;
  }

  .primer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 12px;
    border-radius: var(--radius);
    overflow-wrap: break-word;
  }

  .frame {
    container-type: inline-size;
    max-width: 340px;
    margin-inline: auto;
  }

  /* A picture is 20em wide whatever its size, and scales as a drawing does. */
  .picture {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    place-content: center;
    justify-items: center;
    padding-block: 0.8em 0.5em;
    font-size: 5cqw;
    line-height: 1.15;
    text-align: center;
    direction: ltr;
  }

  figcaption {
    margin-top: 4px;
    color: var(--on-felt-soft);
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  ol {
    display: grid;
    gap: 8px;
    align-content: center;
    padding-top: 12px;
    border-top: 1px solid var(--felt-line);
    line-height: 1.3;
    counter-reset: line;
  }

  li {
    min-width: 0;
    padding-inline-start: 1.5em;
  }

  li::before {
    display: inline-block;
    width: 1.2em;
    margin-inline-start: -1.2em;
    color: var(--brass-light);
    font: 700 1.25em/1 var(--font-display);
    content: counter(line);
    counter-increment: line;
  }

  @container (min-width: 33rem) {
    .primer {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      gap: 20px;
      align-items: center;
    }

    ol {
      padding: 0;
      border: 0;
    }
  }
</style>
