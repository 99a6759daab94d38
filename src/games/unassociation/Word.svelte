<!-- @component A word in play. Only the first must be English, so the dictionary says which of the others are. -->
<script lang="ts">
  import { dictionary } from '../../equipment/dictionary';

  const { word }: { word: string } = $props();
</script>

<bdi lang={dictionary.has(word) ? 'en' : undefined}>{word}</bdi>
