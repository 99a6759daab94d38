<!-- @component The three things that a player can do with a cell of their own. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Move from '@lucide/svelte/icons/move';
  import Syringe from '@lucide/svelte/icons/syringe';
  import X from '@lucide/svelte/icons/x';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import type { Plan } from './plan.svelte';
  import type { Text } from './text/en';

  const { plan, words }: { plan: Plan; words: Text['board'] } = $props();

  const USES = [
    { kind: 'step', Icon: Move },
    { kind: 'destroy', Icon: Eraser },
    { kind: 'uninfect', Icon: Syringe },
  ] as const;
  const chosen = $derived(plan.move?.type === 'orders' ? plan.move.orders[0]?.kind : 'step');
</script>

{#each USES as { kind, Icon } (kind)}
  <CornerButton label={words.kinds[kind]} pressed={kind === chosen} onclick={() => plan.use(kind)}>
    <Icon size="1.3em" />
  </CornerButton>
{/each}
<CornerButton label={words.cancel} onclick={() => plan.clear()}><X size="1.3em" /></CornerButton>
