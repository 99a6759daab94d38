<!-- @component Takes typed or pasted orders into the draft. -->
<script lang="ts">
  import type { Drafts } from '../../../widgets/drafts.svelte';
  import Sheet from '../../../widgets/Sheet.svelte';
  import TextField from '../../../widgets/TextField.svelte';
  import { parseOrders } from '../order-text';
  import type { Text } from '../text/en';
  import type { Draft } from './draft.svelte';

  interface Props {
    draft: Draft;
    drafts: Drafts;
    text: Text;
    onadded: () => void;
    onclose: () => void;
  }

  const NAME = 'typed';
  const LIMIT = 2000;

  const { draft, drafts, text, onadded, onclose }: Props = $props();
  const words = $derived(text.board.typing);
  let field = $state<{ focus: () => void }>();
  let refused = $state.raw<{ typed: string; why: string }>();

  $effect(() => field?.focus());

  function add(typed: string, clear: () => void): void {
    const parsed = parseOrders(typed);
    const refusal = 'refusal' in parsed ? parsed.refusal : draft.add(parsed.orders);
    if (refusal) {
      refused = { typed: drafts.get(NAME), why: text.refusals[refusal.code](refusal.detail ?? '') };
      return;
    }
    clear();
    onadded();
  }
</script>

<Sheet title={words.title} {onclose}>
  <TextField
    bind:this={field}
    {drafts}
    name={NAME}
    label={words.label}
    placeholder={words.placeholder}
    limit={LIMIT}
    rows={4}
    verbatim
    problem={refused?.typed === drafts.get(NAME) ? refused.why : undefined}
    action={words.add}
    onsend={add}
  />
</Sheet>
