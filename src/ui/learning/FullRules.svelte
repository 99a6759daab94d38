<!-- @component A game's rules and credits, under a list of their headings. -->
<script lang="ts">
  import type { GameText } from '../../engine/text';
  import { learningText as text } from '../text';

  const { rules }: { rules: GameText['rules'] } = $props();
  const sections = $derived([...rules.sections, { title: text.credits, paragraphs: [rules.credits] }]);
  const id = $props.id();

  // A link would change the address, whose fragment is the app's route.
  function goTo(index: number): void {
    const heading = document.getElementById(`${id}-${index}`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }
</script>

<h3 id="{id}-contents" class="section-title">{text.fullRules}</h3>
<nav aria-labelledby="{id}-contents">
  {#each sections as { title }, index (index)}
    <button class="button quiet" onclick={() => goTo(index)}>{title}</button>
  {/each}
</nav>
{#each sections as { title, paragraphs }, index (index)}
  <h4 id="{id}-{index}" tabindex="-1">{title}</h4>
  {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
{/each}

<style>
  h3 {
    margin-top: 10px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    padding-inline: 10px;
    font-size: 0.875rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  h4 {
    margin-top: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
    color: var(--jade);
    font: 600 1.1rem/1.15 var(--font-display);
  }

  h4,
  p {
    overflow-wrap: break-word;
  }
</style>
