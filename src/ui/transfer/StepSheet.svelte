<!-- @component The sheet for each step of a backup, a restore or a move. -->
<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import { links } from '../app/routes';
  import { stayAwake } from '../table/stay-awake';
  import { transferText as text } from '../text';
  import IdentitySheet from './IdentitySheet.svelte';
  import ImportedSheet from './ImportedSheet.svelte';
  import RestoreSheet from './RestoreSheet.svelte';
  import { restoredLines } from './restored-lines';
  import type { Step, Transfers } from './transfers.svelte';

  const { step, transfers }: { step: Step; transfers: Transfers } = $props();
  const onclose = (): void => transfers.close();
</script>

{#if step.kind === 'working'}
  <Sheet title={step.title} {onclose}>
    <div class="stack" {@attach stayAwake}>
      <progress value={transfers.done} aria-label={step.title}></progress>
      <button class="button" onclick={onclose}>{text.stop}</button>
    </div>
  </Sheet>
{:else if step.kind === 'notice'}
  <Sheet title={step.title} {onclose}>
    <div class="stack">
      <p>{step.detail}</p>
      {#if step.hint}<p class="hint">{step.hint}</p>{/if}
      <button class="button" onclick={onclose}>{text.done}</button>
    </div>
  </Sheet>
{:else if step.kind === 'match'}
  <ImportedSheet imported={step.match} {onclose} />
{:else if step.kind === 'backup'}
  {const { backup, foreign } = $derived(step)}
  <RestoreSheet {backup} {foreign} onrestore={(own: boolean) => transfers.restore(backup, own)} {onclose} />
{:else if step.kind === 'restored'}
  {const { whole, filings, club } = $derived(step.restored)}
  {const outcome = $derived(filings.added + filings.completed + club > 0 ? 'restored' : 'nothing')}
  <Sheet title={text.restore[whole ? outcome : 'stopped']} {onclose}>
    <div class="stack">
      <ul>
        {#each restoredLines(step.restored) as line (line)}<li>{line}</li>{/each}
      </ul>
      {#if !whole}<p>{text.restore.again}</p>{/if}
      <a class="button primary" href={links.history}>{text.restore.history}</a>
    </div>
  </Sheet>
{:else}
  <IdentitySheet {step} {transfers} />
{/if}

<style>
  progress {
    width: 100%;
    height: 24px;
    accent-color: var(--jade);
  }
</style>
