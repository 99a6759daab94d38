<!-- @component The steps of reaching a table, with the one that failed. They are named as in the connection check. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import X from '@lucide/svelte/icons/x';
  import type { CheckStep } from '../../net/check';
  import type { DialFailure } from '../../session/ports';
  import { joinText, settingsText } from '../text';

  const { failure }: { failure: DialFailure } = $props();

  const STEP_OF: Record<DialFailure, CheckStep> = {
    broker: 'broker',
    absent: 'address',
    silent: 'address',
    path: 'path',
    relay: 'relay',
  };
  const ICONS = { passed: Check, failed: X, pending: Minus };

  const steps: CheckStep[] = $derived(['broker', 'address', failure === 'relay' ? 'relay' : 'path']);
  const failedAt = $derived(steps.indexOf(STEP_OF[failure]));
</script>

<ol aria-label={joinText.steps}>
  {#each steps as step, place (step)}
    {const result = $derived(place < failedAt ? 'passed' : place === failedAt ? 'failed' : 'pending')}
    {const Icon = $derived(ICONS[result])}
    <li class={result}>
      <span class="mark"><Icon size={16} strokeWidth={3} /></span>
      {settingsText.check.steps[step].name}
      <span class="visually-hidden">{joinText.stepStates[result]}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  li {
    color: var(--on-felt-soft);
  }

  .mark {
    display: grid;
    place-items: center;
    width: 28px;
    height: 28px;
    margin: 0 auto 4px;
    border-radius: 50%;
    background: var(--felt-well);
  }

  .failed {
    color: var(--brass-light);
    font-weight: 700;
  }

  .failed .mark {
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
