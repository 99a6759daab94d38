<!-- @component The second tap of an offer, or of a trade with an away player: how many of the picked pile. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import { MOST_TRADED } from './shapes';

  interface Props {
    verb: string;
    /** The most that the picked pile can give. */
    held: number;
    labelOf: (count: number) => string | undefined;
    onpick: (count: number) => void;
  }

  const { verb, held, labelOf, onpick }: Props = $props();
</script>

{#each range(MOST_TRADED) as place (place)}
  {const count = place + 1}
  <button
    type="button"
    class={['button', count <= held ? 'primary' : 'quiet']}
    data-testid="count"
    aria-label={labelOf(count)}
    aria-disabled={count > held}
    onclick={() => onpick(count)}
  >
    <small>{verb}</small>
    <b>{count}</b>
  </button>
{/each}

<style>
  .button {
    flex: 1 1 2.5em;
    flex-direction: column;
    gap: 0;
    min-height: max(var(--target), 3.5em);
    padding: 0;
  }

  small {
    font-size: 0.8em;
  }

  b {
    font: 700 1.5em / 1 var(--font-display);
  }
</style>
