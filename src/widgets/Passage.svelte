<!-- @component Something that a person wrote, with its lines kept and each paragraph in its own direction. -->
<script lang="ts">
  interface Props {
    text: string;
    /** Set as a book's prose, where the rest is set as talk. */
    prose?: boolean;
    /** Where it is known. */
    lang?: string | undefined;
  }

  const { text, prose = false, lang }: Props = $props();
</script>

<p class={{ prose }} dir="auto" {lang}>{text}</p>

<style>
  p {
    overflow: clip;
    overflow-wrap: anywhere;
    white-space: break-spaces;
    unicode-bidi: plaintext;
  }

  .prose {
    font: 1.05em/1.45 var(--font-display);
  }
</style>
