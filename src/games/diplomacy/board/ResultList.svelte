<!-- @component Every order of some phases and what came of it, with the viewer's own first. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import PowerMark from '../map/PowerMark.svelte';
  import { formatOrder } from '../order-text';
  import type { Result } from '../orders';
  import { phaseCode } from '../position';
  import { POWERS, type Power } from '../provinces';
  import type { Turn } from '../shapes';
  import type { Text } from '../text/en';
  import { wentWrong } from './past';

  const { turns, own, text }: { turns: readonly Turn[]; own: Power | undefined; text: Text } = $props();
  const words = $derived(text.board.results);
  const powers = $derived(own ? [own, ...POWERS.filter((power) => power !== own)] : POWERS);

  /** The powers that gave no orders come last, where their rows hide nothing. */
  function inOrder(results: readonly Result[]): Power[] {
    const isIdle = (power: Power): boolean =>
      power !== own &&
      results.every((result) => result.power !== power || result.reason?.code === 'unordered');
    return powers.toSorted((first, second) => Number(isIdle(first)) - Number(isIdle(second)));
  }
</script>

{#each turns as { before, results } (phaseCode(before.phase))}
  <section>
    <h3>{text.phaseName(before.phase)}</h3>
    {#if results.length === 0}<p>{words.nothing}</p>{/if}
    {#each inOrder(results) as power (power)}
      {const theirs = $derived(results.filter((result) => result.power === power))}
      {#if theirs.length > 0}
        <h4><span aria-hidden="true"><PowerMark {power} size="1.2em" /></span>{text.powers[power]}</h4>
        <ul>
          {#each theirs as result, index (index)}
            <li class={{ wrong: wentWrong(result) }}>
              {#if wentWrong(result)}
                <X size="1.1em" role="img" aria-label={words.failed} />
              {:else}
                <Check size="1.1em" role="img" aria-label={words.worked} />
              {/if}
              <p>
                <span class="order" title={text.board.order(result.order)}>{formatOrder(result.order)}</span>
                <em>{words.outcome(result)}</em>
              </p>
            </li>
          {/each}
        </ul>
      {/if}
    {/each}
  </section>
{/each}

<style>
  section + section {
    margin-top: 16px;
  }

  h4 {
    display: flex;
    gap: 6px;
    align-items: center;
    margin-top: 8px;
  }

  li {
    position: relative;
    padding-inline-start: 1.7em;
    font-size: 0.93em;
  }

  li > :global(svg) {
    position: absolute;
    inset: 0.15em auto auto 1px;
  }

  .order {
    margin-inline-end: 0.3em;
  }

  .wrong {
    color: color-mix(in srgb, var(--seat-0) 45%, currentcolor);
  }

  .wrong .order {
    font-weight: 600;
  }
</style>
