<!-- @component A box for a few lines of text, which says how much it takes. -->
<script lang="ts">
  import type { BoardText } from './text/board.en';

  interface Props {
    value: string;
    label: string;
    most: number;
    rows: number;
    words: BoardText;
  }

  let { value = $bindable(), label, most, rows, words }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label class="label" for={id}>{label}</label>
  <textarea class="input" {id} {rows} maxlength={most} dir="auto" aria-describedby="{id}-length" bind:value
  ></textarea>
  <small id="{id}-length">{words.typed(value.length, most)}</small>
</div>

<style>
  textarea {
    resize: none;
  }

  small {
    color: var(--ink-soft);
    text-align: end;
  }
</style>
