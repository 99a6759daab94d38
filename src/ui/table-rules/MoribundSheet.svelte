<script lang="ts">
  import type { MatchState } from '../../session/state';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { tableRulesText } from '../text';

  const { match, onclose }: { match: MatchState; onclose: () => void } = $props();
  const { question, detail, action } = tableRulesText.moribund;
  const room = getRoom();
</script>

<ConfirmSheet
  {question}
  {action}
  detail={detail(match.pace)}
  onconfirm={() => room.attempt(room.session.rules.declareMoribund())}
  {onclose}
/>
