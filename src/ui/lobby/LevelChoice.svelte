<script lang="ts">
  import type { Level } from '../../engine/kit';
  import { OFFERED_LEVELS, type OfferedLevel } from '../../session/bots/levels';
  import Choice from '../parts/Choice.svelte';
  import { botsText } from '../text';

  interface Props {
    label: string;
    /** Nothing is marked for bots that differ. */
    level: Level | undefined;
    onchange: (level: OfferedLevel) => void;
  }

  const { label, level, onchange }: Props = $props();
</script>

<Choice
  {label}
  values={OFFERED_LEVELS}
  value={OFFERED_LEVELS.find((offered) => offered === level)}
  nameOf={(offered: Level) => botsText.levels[offered]}
  {onchange}
/>
