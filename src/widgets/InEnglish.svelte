<!-- @component A sentence in the reader's language, with its English word marked so that it is spoken as English. -->
<script lang="ts">
  const { sentence, english }: { sentence: string; english: string } = $props();

  const start = $derived(english ? sentence.indexOf(english) : -1);
</script>

{#if start < 0}{sentence}{:else}{sentence.slice(0, start)}<span lang="en">{english}</span>{sentence.slice(
    start + english.length,
  )}{/if}
