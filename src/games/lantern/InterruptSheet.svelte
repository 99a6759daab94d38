<!-- @component Confirms an interruption, and lets the Bard say which play it is aimed at. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Passage from '../../widgets/Passage.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import type { Desk } from './desk.svelte';
  import type { Passage as Play } from './shapes';

  interface Props {
    desk: Desk;
    card: string;
    targets: Play[];
    onclose: () => void;
  }

  const { desk, card, targets, onclose }: Props = $props();
  const words = $derived(desk.text.board);
  // A play that arrives meanwhile must not become the target.
  let play = $state(untrack(() => targets.at(-1)?.number ?? null));
  const target = $derived(targets.find(({ number }) => number === play));
</script>

<Sheet title={words.interruptWith(card)} {onclose}>
  <label>
    {words.whichPlay}
    <select class="button" bind:value={play}>
      {#each targets.toReversed() as { number, seat } (number)}
        <option value={number}>{words.playBy(number, desk.nameOf(seat))}</option>
      {/each}
    </select>
  </label>
  <Passage text={target?.text ?? ''} prose />
  {#snippet footer()}
    <div class="foot">
      <small>{words.risk}</small>
      <button
        class="button primary"
        data-testid="confirm"
        onclick={() => desk.attempt({ type: 'interrupt', play, card }, onclose)}
      >
        {words.interrupt}
      </button>
    </div>
  {/snippet}
</Sheet>

<style>
  label,
  .foot {
    display: grid;
    gap: 6px;
  }

  label {
    margin-bottom: 10px;
  }
</style>
