<script lang="ts">
  import type { CheckedBackup } from '../../session/transfer/restore';
  import Sheet from '../../widgets/Sheet.svelte';
  import Switch from '../parts/Switch.svelte';
  import { historyText, transferText } from '../text';

  interface Props {
    backup: CheckedBackup;
    foreign: boolean;
    onrestore: (own: boolean) => void;
    onclose: () => void;
  }

  const { backup, foreign, onrestore, onclose }: Props = $props();
  const text = transferText.restore;
  let own = $state(true);
</script>

<Sheet title={text.question} {onclose}>
  <div class="stack">
    <p>{text.contents(backup.matches, historyText.date(backup.madeAt))}</p>
    <p class="hint">{text.effect}</p>
    {#if foreign}
      <div class="card-panel">
        <Switch
          label={text.own}
          hint={text.ownHint}
          checked={own}
          onchange={(checked: boolean) => (own = checked)}
        />
      </div>
    {/if}
    <div class="actions">
      <button class="button" onclick={onclose}>{transferText.cancel}</button>
      <button class="button primary" onclick={() => onrestore(own)}>{text.action}</button>
    </div>
  </div>
</Sheet>
