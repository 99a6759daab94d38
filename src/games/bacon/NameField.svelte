<!-- @component A field for an actor or a title, with spellings to tap. A tap only fills the field. -->
<script lang="ts">
  import { tidyLine } from '../../equipment/words';
  import type { Drafts } from '../../widgets/drafts.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import { NAME_LIMIT } from './chains';
  import type { Words } from './text/en/board';

  interface Props {
    drafts: Drafts;
    name: string;
    label: string;
    action: string;
    suggest: (typed: string) => string[];
    problem: (typed: string) => string | undefined;
    words: Words;
    onsend: (text: string, clear: () => void) => void;
  }

  const { drafts, name, label, action, suggest, problem, words, onsend }: Props = $props();
  let field = $state<{ focus: () => void }>();

  const typed = $derived(tidyLine(drafts.get(name)));

  function fill(suggestion: string): void {
    drafts.set(name, suggestion);
    field?.focus();
  }
</script>

<TextField
  bind:this={field}
  {drafts}
  {name}
  {label}
  {action}
  {onsend}
  limit={NAME_LIMIT}
  verbatim
  problem={typed ? problem(typed) : undefined}
>
  <div class="suggestions" role="group" aria-label={words.suggestions}>
    {#each new Set(suggest(typed).filter((other) => other !== typed)) as suggestion (suggestion)}
      <!-- Taking the focus would put the keyboard away. -->
      <button
        type="button"
        class="button quiet"
        onmousedown={(event) => event.preventDefault()}
        onclick={() => fill(suggestion)}
      >
        <bdi>{suggestion}</bdi>
      </button>
    {/each}
  </div>
</TextField>

<style>
  .suggestions {
    display: flex;
    gap: 6px;
    height: max(var(--target), 2em);
    overflow-x: auto;
    scrollbar-width: none;
  }

  .button {
    flex: none;
    padding-inline: 12px;
    border-radius: 22px;
    font-size: 0.9em;
    outline-offset: -3px;
  }
</style>
