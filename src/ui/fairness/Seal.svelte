<!-- @component A shield and a few words for how a match's checks stand. -->
<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { fairnessText } from '../text';
  import type { Standing } from './standing';

  const { standing, dealt }: { standing: Standing; dealt: boolean } = $props();
  const Icon = $derived(
    { sealed: Shield, unchecked: Shield, verified: ShieldCheck, broken: ShieldAlert }[standing],
  );
</script>

<span class="seal {standing}">
  <Icon size="1.25em" /><span class="clip">{fairnessText.standing(standing, dealt).label}</span>
</span>

<style>
  .seal {
    display: flex;
    gap: 5px;
    align-items: center;
    min-width: 0;
    color: var(--ink-soft);
    font-weight: 600;
  }

  .verified {
    color: var(--good);
  }

  .broken {
    color: var(--bad);
  }
</style>
