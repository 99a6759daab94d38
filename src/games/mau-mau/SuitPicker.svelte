<!-- @component The four suits, for the player who is to wish. -->
<script lang="ts">
  import { SUITS, type Suit } from '../../equipment/cards';
  import SuitIcon from '../../widgets/SuitIcon.svelte';

  interface Props {
    label: string;
    chosen: Suit | undefined;
    onpick: (suit: Suit) => void;
  }

  const { label, chosen, onpick }: Props = $props();
  let group = $state<HTMLElement>();

  export function focus(): void {
    group?.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<div role="group" aria-label={label} bind:this={group}>
  {#each SUITS as suit (suit)}
    <button type="button" aria-pressed={suit === chosen} onclick={() => onpick(suit)}>
      <SuitIcon {suit} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: min(0.7em, 3cqw);
  }

  button {
    display: grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    background: var(--card);
    box-shadow: var(--shadow);
    font-size: clamp(26px, min(11cqw, 44cqh), 3.2em);
    transition: translate var(--quick);
  }

  button[aria-pressed='true'] {
    box-shadow:
      0 0 0 4px var(--brass),
      0 0 16px 4px var(--brass);
    translate: 0 -0.15em;
  }
</style>
