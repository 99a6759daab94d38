<!-- @component Why someone went out. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { caps } from '../../equipment/lettering';
  import InEnglish from '../../widgets/InEnglish.svelte';
  import type { Removal } from './shapes';
  import type { BoardText } from './text/en';

  const { removal, nameOf, words }: { removal: Removal; nameOf: (seat: Seat) => string; words: BoardText } =
    $props();
</script>

<InEnglish sentence={words.verdict(removal, nameOf)} english={caps(removal.word ?? removal.letters)} />
