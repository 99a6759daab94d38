<!-- @component A prompt and a place to type its answer, which is kept as a draft until it has been sent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { lengthOf, tidyLine, tidyPassage } from '../equipment/words';
  import type { Drafts } from './drafts.svelte';
  import { floatOverKeyboard } from './keyboard';
  import { fieldText } from './text';

  interface Props {
    drafts: Drafts;
    /** The draft's name. Give each question its own, such as `bluff-3`. */
    name: string;
    label: string;
    /** In characters of the tidied text, as `lengthOf` counts them. */
    limit: number;
    /** With more than one, Enter starts a new line and Ctrl+Enter sends. */
    rows?: number;
    placeholder?: string;
    /** Keeps the keyboard from correcting or suggesting, where spelling is the game. */
    verbatim?: boolean;
    /** Why the text can't be sent as it stands. */
    problem?: string | undefined;
    /** The label of the confirming button. With none, the board has its own and reads `drafts`. */
    action?: string;
    /** Gets tidied text within the limit. Pass `clear` on to `play`, so that a refused move keeps its draft. */
    onsend?: (text: string, clear: () => void) => void;
    /** More of the prompt, which stays in sight with the field. */
    children?: Snippet;
  }

  const { drafts, name, label, limit, rows = 1, verbatim = false, ...rest }: Props = $props();
  const id = $props.id();
  let box = $state<HTMLElement>();

  const typed = $derived(drafts.get(name));
  const tidy = $derived(rows > 1 ? tidyPassage(typed) : tidyLine(typed));
  const length = $derived(lengthOf(tidy));
  const problem = $derived(length > limit ? fieldText.tooLong(length - limit) : rest.problem);
  const ready = $derived(length > 0 && !problem);

  export function focus(): void {
    box?.focus({ preventScroll: true });
  }

  function send(): void {
    // By the time that the move is stored, the props may be those of the next question.
    const [from, sent] = [drafts, name];
    if (ready) rest.onsend?.(tidy, () => from.clear(sent));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (rows > 1 && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    send();
  }

  const attributes = $derived({
    id,
    dir: 'auto',
    placeholder: rest.placeholder,
    autocomplete: 'off',
    ...(verbatim && ({ autocapitalize: 'none', autocorrect: 'off', spellcheck: false } as const)),
    'aria-invalid': Boolean(problem),
    'aria-describedby': `${id}-limit ${id}-problem`,
    onkeydown,
  } as const);
  const write = (text: string): void => drafts.set(name, text);
</script>

<div class="place">
  <div class="text-field" {@attach floatOverKeyboard}>
    {@render rest.children?.()}
    <div class="heading">
      <label for={id}>{label}</label>
      <span class="count" aria-hidden="true">{fieldText.count(length, limit)}</span>
      <span id="{id}-limit" hidden>{fieldText.limit(limit)}</span>
    </div>
    <div class="entry">
      {#if rows > 1}
        <textarea {...attributes} {rows} bind:this={box} bind:value={() => typed, write}></textarea>
      {:else}
        <input {...attributes} enterkeyhint="send" bind:this={box} bind:value={() => typed, write} />
      {/if}
      {#if rest.action}
        <!-- Taking the focus would put the keyboard away, and move the button from under the finger. -->
        <button
          type="button"
          class="button {ready ? 'primary' : 'quiet'}"
          data-testid="confirm"
          aria-disabled={!ready}
          onmousedown={(event) => event.preventDefault()}
          onclick={send}
        >
          {rest.action}
        </button>
      {/if}
    </div>
    <p id="{id}-problem" class="problem" aria-live="polite">{problem}</p>
  </div>
</div>

<style>
  .place {
    width: 100%;
    min-width: 0;
  }

  .text-field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    text-align: start;
  }

  .text-field:popover-open {
    --focus: var(--brass);
    inset: var(--keyboard-top) 0 auto;
    width: min(100%, 640px);
    max-height: var(--room);
    margin: 0 auto;
    padding: 10px 12px 4px;
    border: 0;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--felt-deep);
    box-shadow: 0 0 0 1px var(--felt-line);
    color: var(--on-felt);
    translate: 0 -100%;
  }

  .heading,
  .entry {
    display: flex;
    gap: 8px;
    align-items: end;
    justify-content: space-between;
  }

  .entry {
    flex-wrap: wrap;
    justify-content: end;
  }

  label {
    min-width: 0;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .count {
    flex: none;
    font-size: 0.8em;
    font-variant-numeric: tabular-nums;
  }

  /* Safari zooms in on a field whose text is under 16px. */
  input,
  textarea {
    flex: 1 1 8em;
    min-width: 0;
    min-height: var(--target);
    max-height: calc(var(--room, 100dvh) * 0.4);
    padding: 8px 12px;
    border: 1px solid var(--card-edge);
    border-radius: 12px;
    background: var(--card);
    color: var(--suit-spades);
    color-scheme: light;
    font-size: max(16px, 1em);
    outline-color: var(--brass);
    outline-offset: -1px;
    resize: none;
  }

  ::placeholder {
    color: color-mix(in srgb, var(--suit-spades) 70%, var(--card));
    opacity: 1;
  }

  .button {
    max-width: 100%;
  }

  .problem {
    min-height: 1.25em;
    color: color-mix(in srgb, var(--seat-0) 45%, currentcolor);
    font-size: 0.85em;
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
