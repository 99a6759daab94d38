<!-- @component The latest moves, scrolling up. The call takes their place until the viewer has answered it. -->
<script lang="ts">
  import type { BoardText } from './text/en';

  interface Props {
    lines: string[];
    calling: boolean;
    words: BoardText;
    onopen: () => void;
    onshout: () => void;
  }

  const { lines, calling, words, onopen, onshout }: Props = $props();
</script>

{#if calling}
  <button type="button" class="call" onclick={onshout}><b>{words.call}</b>{words.answer}</button>
{:else}
  <button type="button" class="log" aria-label={words.log} onclick={onopen}>
    <span class="lines">
      {#each lines as line, index (index)}<span>{line}</span>{:else}<span>{words.booting}</span>{/each}
    </span>
  </button>
{/if}

<style>
  button {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: hidden;
    border-radius: 3px;
  }

  .log {
    mask-image: linear-gradient(transparent, black 1.6em);
  }

  .lines {
    position: absolute;
    inset: auto 0 0 0.2em;
    display: grid;
    color: var(--dim);
    font-size: 0.88em;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .lines span {
    padding-left: 1.1em;
    text-indent: -1.1em;
  }

  .lines span::before {
    content: '> ';
  }

  .lines span:last-child {
    color: var(--bright);
  }

  .call {
    display: grid;
    gap: 0.3em;
    place-content: center;
    background: var(--alarm);
    color: var(--screen);
  }

  b {
    font-size: 1.35em;
    line-height: 1;
  }
</style>
