<script lang="ts">
  import { playText } from '../text';

  const { deadline }: { deadline: number } = $props();
  const LAST_SECONDS = 5;

  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.round((deadline - now) / 1000)));

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer" aria-label={playText.timeLeft} class={{ late: seconds <= LAST_SECONDS }}>
  {playText.countdown(seconds)}
</span>

<style>
  span {
    flex: none;
    padding: 3px 9px;
    border-radius: 12px;
    background: var(--felt-well);
    font: 600 0.875rem/1.125rem var(--font-body);
    font-variant-numeric: tabular-nums;
  }

  .late {
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
