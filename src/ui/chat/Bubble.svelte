<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Lock from '@lucide/svelte/icons/lock';
  import { writeDice } from '../../equipment/dice';
  import type { ChatLine } from '../../session/state';
  import { chatText } from '../text';
  import { rollIn } from './roll';
  import Rolls from './Rolls.svelte';

  const { line, author, own }: { line: ChatLine; author: string; own: boolean } = $props();
  const request = $derived(line.roll && rollIn(line.text));
</script>

<div class={['card-panel bubble', { own, private: line.to }]}>
  <p class="from">
    <strong><bdi>{author}</bdi></strong>
    {#if line.to}<Lock size={12} />{chatText.private}{/if}
  </p>
  {#if line.roll && request && 'dice' in request}
    <p>{chatText.dice.rolls(writeDice(request.dice))} <bdi>{request.purpose}</bdi></p>
    {#if line.roll.seed}<Rolls dice={request.dice} seed={line.roll.seed} />{/if}
    {#if !line.waiting}<p class="from">
        {line.roll.seed ? chatText.dice.shakenBy(line.roll.devices) : chatText.dice.shaking}
      </p>{/if}
  {:else}
    <p><bdi>{line.text}</bdi></p>
  {/if}
  {#if line.waiting}<p class="from"><Clock size={12} />{chatText.waiting}</p>{/if}
</div>

<style>
  .bubble {
    align-self: flex-start;
    max-width: 86%;
    padding: 6px 12px 8px;
    overflow: hidden;
    border-end-start-radius: 4px;
    overflow-wrap: anywhere;
  }

  .own {
    align-self: flex-end;
    border-radius: var(--radius);
    border-end-end-radius: 4px;
    background: color-mix(in srgb, var(--jade) 12%, var(--panel));
  }

  .private {
    border: 1px dashed var(--brass-deep);
  }

  .from {
    display: flex;
    flex-wrap: wrap;
    gap: 0 5px;
    align-items: center;
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }

  strong {
    color: var(--jade);
  }
</style>
