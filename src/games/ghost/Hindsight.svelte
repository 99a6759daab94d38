<!-- @component Says whether letters that nobody could defend were in a word after all. It names only a common one. -->
<script lang="ts">
  import { commonWords } from '../../equipment/common-words';
  import { dictionary } from '../../equipment/dictionary';
  import { caps } from '../../equipment/lettering';
  import InEnglish from '../../widgets/InEnglish.svelte';
  import { pause } from '../../widgets/pause';
  import type { BoardText } from './text/en';

  const { letters, words }: { letters: string; words: BoardText['possible'] } = $props();

  async function lookBack(sought: string): Promise<{ sentence: string; english: string }> {
    const fits = (word: string): boolean => word.includes(sought);
    const example = commonWords('everyday').find(fits) ?? commonWords().find(fits);
    if (example) return { sentence: words.example(example), english: caps(example) };
    const rare = await dictionary.search(fits, pause);
    return { sentence: rare.length > 0 ? words.rare : words.none, english: '' };
  }

  // Derived, so that a new view with the same letters does not search again.
  const sought = $derived(letters);
</script>

{#await lookBack(sought) then line}<InEnglish {...line} />{/await}
