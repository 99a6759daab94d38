<!-- @component Play goes on while a match is called moribund, so this can be put away. The menu still has it. -->
<script lang="ts">
  import type { MatchState } from '../../session/state';
  import Notice from '../seats/Notice.svelte';
  import { tableRulesText } from '../text';
  import MoribundVote from './MoribundVote.svelte';

  const { match }: { match: MatchState } = $props();
  let hidden: number | undefined = $state();
  const motion = $derived(match.motion?.dispute || match.motion?.entry === hidden ? undefined : match.motion);
</script>

{#if motion}
  <Notice>
    <MoribundVote {match} {motion}>
      <button class="button" onclick={() => (hidden = motion.entry)}>{tableRulesText.moribund.hide}</button>
    </MoribundVote>
  </Notice>
{/if}
