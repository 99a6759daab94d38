<!-- @component What is unusual about the stakes, each with its meaning. -->
<script lang="ts">
  import type { Stakes } from '../../engine/stakes';
  import { stakesText } from '../text';

  const { stakes }: { stakes: Stakes } = $props();
  const unusual = $derived(stakesText.termsOf(stakes));
</script>

<ul class="card-panel rows" aria-label={stakesText.title}>
  {#each unusual.length > 0 ? unusual : [stakesText.occasions.regular] as { label, hint } (label)}
    <li class="setting">
      <p class="label">{label}</p>
      <p class="hint">{hint}</p>
    </li>
  {/each}
</ul>
