<script lang="ts">
  import { MAX_VETO_LENGTH, type Proposal } from '../../session/house/schemas';
  import Sheet from '../../widgets/Sheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { houseText } from '../text';

  const { proposal, onclose }: { proposal: Proposal; onclose: () => void } = $props();
  const text = houseText.proposal;
  const room = getRoom();
  let reason = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void room.edit({ type: 'house', act: { type: 'veto', proposal: proposal.number, reason } });
  }
</script>

<Sheet title={text.vetoTitle(proposal.name)} {onclose}>
  <form class="stack" onsubmit={submit}>
    <label class="field">
      <span class="label">{text.reason}</span>
      <input class="input" dir="auto" maxlength={MAX_VETO_LENGTH} enterkeyhint="send" bind:value={reason} />
    </label>
    <button class="button danger">{text.veto}</button>
  </form>
</Sheet>
