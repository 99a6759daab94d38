<!-- @component A whole screen that says one thing, with the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { arrive } from './arrive';
  import CardFan from './CardFan.svelte';

  interface Props {
    title: string;
    advice?: string;
    /** Something is being waited for. The message holds back a moment, so that a short wait never flashes. */
    busy?: boolean;
    children?: Snippet;
  }

  const { title, advice, busy = false, children }: Props = $props();
</script>

<main class="felt">
  <div class={['column stack', { busy }]}>
    <div class="fan"><CardFan restless={busy} /></div>
    <div class="stack" role={busy ? 'status' : 'alert'}>
      <h1 {@attach arrive}>{title}</h1>
      {#if advice}<p>{advice}</p>{/if}
    </div>
    <div class="stack">{@render children?.()}</div>
  </div>
</main>

<style>
  main {
    --column: 23.75rem;
    display: grid;
    align-items: center;
    min-height: 100dvh;
    padding-block: 32px;
    text-align: center;
  }

  .column {
    gap: 22px;
  }

  .busy {
    animation: appear 200ms 250ms backwards;
  }

  .fan {
    justify-self: center;
    width: 120px;
  }

  h1 {
    font-size: 1.6rem;
  }

  p {
    color: var(--on-felt-soft);
  }

  @media (max-height: 440px) {
    main {
      padding-block: 16px;
    }

    .column {
      gap: 14px;
    }

    .fan {
      display: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
