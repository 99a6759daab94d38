<!-- @component A box for a few lines of text, which says how much it takes. -->
<script lang="ts">
  import type { BoardText } from './text/en/board';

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

<div>
  <label for={id}>{label}</label>
  <textarea {id} {rows} maxlength={most} dir="auto" aria-describedby="{id}-length" bind:value></textarea>
  <small id="{id}-length">{value.length} / {most}</small>
</div>

<style>
  div {
    display: grid;
    gap: 4px;
  }

  label {
    font-size: 0.9rem;
    font-weight: 600;
  }

  /* Safari zooms in on a field whose text is under 16px. */
  textarea {
    width: 100%;
    min-height: var(--target);
    padding: 8px 10px;
    border: 1px solid var(--ink-soft);
    border-radius: 12px;
    background: var(--panel);
    font-size: 1rem;
    resize: none;
  }

  small {
    color: var(--ink-soft);
    text-align: end;
  }
</style>
