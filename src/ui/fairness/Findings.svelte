<!-- @component What the checks found wrong or worth telling, in plain words and by name. -->
<script lang="ts">
  import type { Verdict } from '../../engine/log/verdict';
  import { fairnessText } from '../text';

  const { verdict, names }: { verdict: Verdict; names: string[] } = $props();
  const { problem, remarks } = $derived(verdict);
</script>

{#if problem}
  <p class="problem">{fairnessText.problem(problem.code, problem.entry, names[problem.seat ?? -1])}</p>
{/if}
{#each remarks as { code, seat }, index (index)}
  <p class="hint">{fairnessText.remark(code, names[seat] ?? '')}</p>
{/each}

<style>
  .problem {
    color: var(--bad);
    font-weight: 600;
  }
</style>
