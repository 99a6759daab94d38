<!-- @component Tries each step of joining a table with the saved settings, and says which one fails. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { CheckResult, CheckStep } from '../../net/check';
  import { settingsText } from '../text';
  import { networkSettings } from './network';

  const text = settingsText.check;
  let runs = $state(0);

  async function check(signal: AbortSignal): Promise<{ step: CheckStep; result: CheckResult }[]> {
    const { CHECK_STEPS, checkConnection } = await import('../../net/check');
    const report = await checkConnection(await networkSettings(undefined), signal);
    return CHECK_STEPS.map((step) => ({ step, result: report[step] }));
  }

  // A new run, or leaving the screen, calls off the last one.
  const checking = $derived(runs > 0 ? check(getAbortSignal()) : undefined);
</script>

<button class="button" onclick={() => (runs += 1)}>{text.run}</button>
<div role="status">
  {#if checking}
    {#await checking}
      <p class="hint">{text.running}</p>
    {:then steps}
      <ul class="card-panel rows" aria-label={text.report}>
        {#each steps as { step, result } (step)}
          <li class="field setting">
            <p>
              <span class="grow">{text.steps[step].name}</span>
              <strong class={result}>{text.results[result]}</strong>
            </p>
            {#if result === 'failed'}<p class="hint">{text.steps[step].advice}</p>{/if}
          </li>
        {/each}
      </ul>
    {:catch}
      <p class="error">{text.couldNotRun}</p>
    {/await}
  {/if}
</div>

<style>
  li p {
    display: flex;
    gap: 12px;
  }

  strong {
    color: var(--ink-soft);
  }

  .passed {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
