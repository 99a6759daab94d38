<!-- @component The portrait on a court card, in the card's own coordinates. The robe takes `currentColor`. -->
<script lang="ts">
  import type { Suit } from '../equipment/cards';
  import { getLook } from './pattern';

  const { rank, suit }: { rank: 'J' | 'Q' | 'K'; suit: Suit } = $props();
  const look = $derived.by(getLook());
</script>

<svg
  aria-hidden="true"
  x="22"
  y="38"
  width="73"
  height="97"
  viewBox="-38 0 73 97"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  {#if rank === 'Q'}
    <path class="hair" d="M-15 26C-25 38-18 48-24 58c-4 8 2 14 10 14h28c8 0 14-6 10-14-6-10 1-20-9-32Z" />
  {:else}
    <path class="hair" d="M-15 27c-5 8-3 16-6 22-2 6 4 9 9 7h24c5 2 11-1 9-7-3-6-1-14-6-22Z" />
  {/if}
  <path fill="currentColor" d="M-35 97c0-20 9-30 26-34H9c17 4 26 14 26 30q0 4-4 4Z" />
  <path class="trim" d="M-23 72c2 8 3 16 3 24M23 72c-2 8-3 16-3 24" />
  <path class="skin" d="M-6 54v9q6 8 12 0v-9Z" />
  {#if rank === 'K'}
    <path class="linen" d="M-9 60-25 68q8 11 25 9 17 2 25-9L9 60Z" />
    <path class="line" d="M-17 68v2M17 68v2M-11 71v2M11 71v2" />
  {:else if rank === 'Q'}
    <path class="gold" d="M-8 62q8 10 16 0l8 4Q0 85-16 66Z" />
  {:else}
    <path class="linen" d="M-7 60 0 68l7-8 9 5-7 11-9-8-9 8-7-11Z" />
  {/if}
  <path class="skin" d="M-13 28v13C-13 52-6 59 0 59s13-7 13-18V28Z" />
  <path class="line" d="M-9 36q3-2 6 0M3 36q3-2 6 0M0 41l-1.5 5h2.5" />
  <path class="eyes" d="M-6 40h0M6 40h0" />
  {#if rank === 'K'}
    <path class="hair" d="M-13 44C-14 58-7 66 0 71c7-5 14-13 13-27-3 6-7 5-13 4-6 1-10 2-13-4Z" />
    <path class="skin" d="M-4 52.5q4 4 8 0Z" />
    <path fill="currentColor" d="M-16 24C-18 6 18 6 16 24Z" />
    <path class="gold" d="M-16 30-22 9l12 10L0 5l10 14L22 9l-6 21Z" />
    <path class="line" d="M-17 25h34" />
    <circle class="gold" cy="4" r="3" />
    <circle class="gold" cx="-22" cy="8" r="2.5" />
    <circle class="gold" cx="22" cy="8" r="2.5" />
  {:else if rank === 'Q'}
    <path class="lips" d="M-4 51q2-2 4-1 2-1 4 1-4 5-8 0Z" />
    <path class="hair" d="M0 27c-3 6-9 7-14 12V26h28v13C9 34 3 33 0 27Z" />
    <path class="gold" d="M-15 28-19 14l8 6 2-10 5 8L0 6l4 12 5-8 2 10 8-6-4 14q-15-5-30 0Z" />
    <circle fill="currentColor" cy="21.5" r="2.2" />
    <circle class="linen" cy="5" r="2.5" />
    <circle class="linen" cx="-19" cy="13" r="2" />
    <circle class="linen" cx="19" cy="13" r="2" />
  {:else}
    <path class="line" d="M-4 51q4 3 8 0" />
    <path class="gold" d="M6 22C8 9 19 3 31 4 29 15 21 23 6 22Z" />
    <path fill="currentColor" d="M-15 29C-30 22-18 11-2 12c15 0 27 8 17 17Z" />
    <path class="gold" d="M-15 26q15-4 30 0v6q-15-4-30 0Z" />
  {/if}
  <path fill="var(--card)" d={look.paths[suit]} transform="translate(-7.5 79) scale(.15)" />
</svg>

<style>
  .hair,
  .skin,
  .linen,
  .gold,
  .line,
  .eyes {
    stroke: var(--court-line);
    stroke-width: 1.1;
  }

  .hair {
    fill: var(--brass-deep);
  }

  .skin {
    fill: var(--court-skin);
  }

  .linen {
    fill: var(--card);
  }

  .gold {
    fill: var(--brass);
  }

  .lips {
    fill: var(--suit-hearts);
  }

  .line {
    fill: none;
  }

  .eyes {
    stroke-width: 3;
  }

  .trim {
    fill: none;
    stroke: var(--brass);
    stroke-width: 3;
  }
</style>
