<!-- @component What the card that was last tapped does, or else what the viewer needs to know now. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { baudOf, lossTo, SHIELDS } from './cards';
  import type { Draft } from './draft.svelte';
  import { ownFiles, seatOnTurn } from './seats';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    draft: Draft;
    nameOf: (seat: Seat) => string;
    words: BoardText;
  }

  const { view, draft, nameOf, words }: Props = $props();
  const card = $derived(draft.picks.reading ?? view.payload);
</script>

<p aria-live="polite">
  {#if card}
    <b style:color="var(--baud-{baudOf(card)})">{words.name(card)}</b> ·
    {words.effectOf(card)}
  {:else if draft.step === 'defend' && view.attacker}
    {const lost = $derived(lossTo(view.attacker, ownFiles(view)))}
    {words.threat(nameOf(seatOnTurn(view)), view.attacker, lost)}
    {#if lost.length > 0 && ownFiles(view).some((filed) => SHIELDS.includes(filed))}{words.shieldHint}{/if}
  {:else}
    <span>{words.tapHint}</span>
  {/if}
</p>

<style>
  p {
    align-content: center;
    min-height: 4em;
    color: var(--bright);
    font-size: 0.95em;
    overflow-wrap: anywhere;
  }

  span {
    color: var(--dim);
  }

  span::after {
    display: inline-block;
    width: 0.6em;
    height: 1em;
    margin-left: 0.3em;
    background: var(--phosphor);
    vertical-align: -0.15em;
    content: '';
    animation: blink calc(var(--glide) * 3.5) steps(2, jump-none) 4;
  }

  @keyframes blink {
    to {
      opacity: 0;
    }
  }
</style>
