<!-- @component A finished round's rule, and whether Deus kept to it. -->
<script lang="ts">
  import RuleCard from './RuleCard.svelte';
  import type { Result } from './shapes';
  import type { BoardText } from './text/en/board';

  interface Props {
    result: Result;
    deus: string;
    /** Deus has yet to show the rule. */
    opening: boolean;
    words: BoardText;
  }

  const { result, deus, opening, words }: Props = $props();
  const { rule, terms, slips, error, ending } = $derived(result);
  const text = $derived(words.recap);
  const missing = $derived(opening ? text.opening : text.unopened);
</script>

<RuleCard
  title={text.rule(deus)}
  rule={rule !== null && terms ? words.describeNote(rule, terms.deck) : missing}
>
  {#if slips !== null}
    <strong class={{ bad: slips > 0 }}>{slips > 0 ? text.slips(slips) : text.agreed}</strong>
  {:else if rule !== null}
    {text.byHand}
  {/if}
  {words.endings[ending]}
  {#if error !== null}<strong class={{ bad: error }}>{words.voteResult(error)}</strong>{/if}
</RuleCard>

<style>
  strong {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }
</style>
