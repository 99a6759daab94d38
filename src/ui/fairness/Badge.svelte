<script lang="ts">
  import type { MatchState } from '../../session/state';
  import { fairnessText } from '../text';
  import Seal from './Seal.svelte';
  import { isLive, standingOf } from './standing';

  const { match, onclick }: { match: MatchState; onclick: () => void } = $props();
  const remarks = $derived(match.verdict.remarks.length);
</script>

<button data-testid="fairness" aria-haspopup="dialog" {onclick}>
  <span class="pill">
    <Seal standing={standingOf(match.verdict, isLive(match))} dealt={match.dealt} />
    {#if remarks}<span class="count" role="img" aria-label={fairnessText.remarkCount(remarks)}>
        {remarks}
      </span>{/if}
  </span>
</button>

<style>
  button {
    min-width: var(--target);
    min-height: var(--target);
    border-radius: 22px;
  }

  /* It lies on felt, where the colours meant for paper can't be read. */
  .pill {
    --ink-soft: var(--on-felt-soft);
    --good: var(--on-felt);
    --bad: var(--brass);
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 5px 12px 5px 9px;
    border-radius: 16px;
    background: var(--felt-well);
    font-size: 0.8125rem;
  }

  .count {
    min-width: 1.125rem;
    border-radius: 9px;
    background: var(--brass);
    color: var(--on-brass);
    font-weight: 700;
  }
</style>
