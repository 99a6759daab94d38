<!-- @component A chain as a strip of film: actors on cards, with the films that join them in the frames between. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Chain } from './shapes';
  import type { Words } from './text/en/board';

  interface Props {
    chain: Chain;
    label: string;
    words: Words;
    /** The actor that an unfinished chain has yet to reach. */
    goal?: string | undefined;
    /** By link, the source that confirms it. */
    sources?: (string | undefined)[];
  }

  const { chain, label, words, goal, sources = [] }: Props = $props();
</script>

<ol aria-label={label}>
  {#each chain as name, index (index)}
    {#if index % 2 === 0}
      <li class={['actor', { star: index === 0 || (!goal && index === chain.length - 1) }]}>
        <bdi>{name}</bdi>
      </li>
    {:else}
      {const source = $derived(sources[(index - 1) / 2])}
      <li class="film">
        <bdi>{name}</bdi>
        {#if source}<small><Check size="1.1em" strokeWidth={3} aria-hidden="true" />{source}</small>{/if}
      </li>
    {/if}
  {/each}
  {#if goal}
    <li class="gap"><span class="visually-hidden">{words.gap}</span></li>
    <li class="actor star"><bdi>{goal}</bdi></li>
  {/if}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: min(100%, 18em);
    margin-inline: auto;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }

  li {
    animation: develop var(--glide);
  }

  .actor {
    padding: 0.4em 0.6em;
    border-radius: 1em;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    font-family: var(--font-display);
    font-weight: 600;
  }

  .star {
    background: linear-gradient(var(--brass-light), var(--brass));
    color: var(--on-brass);
  }

  .film {
    --holes: linear-gradient(transparent 25%, var(--card-edge) 25% 75%, transparent 75%);
    margin-inline: 0.7em;
    padding: 0.6em 1em;
    background:
      var(--holes) left 0.25em top / 0.35em 0.7em repeat-y,
      var(--holes) right 0.25em top / 0.35em 0.7em repeat-y,
      var(--suit-spades);
    color: var(--on-felt);
    font-size: 0.92em;
    font-style: italic;
  }

  small {
    display: flex;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    margin-top: 0.2em;
    color: var(--seat-4);
    font-style: normal;
  }

  .gap {
    position: relative;
    height: 2.4em;
    margin: 0.2em 0.9em;
    border-inline: 0.3em dotted var(--felt-line);
  }

  @keyframes develop {
    from {
      opacity: 0;
    }
  }
</style>
