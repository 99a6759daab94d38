<!-- @component A scrolling screen of paper under a band of felt. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { keepFocus } from '../../widgets/keep-focus';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { homeText } from '../text/chosen';
  import { arrive } from './arrive';

  interface Props {
    title: string;
    parent?: string;
    /** Buttons beside the title. */
    tools?: Snippet;
    /** More on the felt, under the title. */
    banner?: Snippet;
    /** Stays under the thumb while the page scrolls. */
    footer?: Snippet;
    children: Snippet;
  }

  const { title, parent = links.home, tools, banner, footer, children }: Props = $props();
  let footerHeight = $state(0);

  // Keeps a focused control from being scrolled in under the footer, however tall large text makes that.
  $effect(() => {
    const { style } = document.documentElement;
    style.scrollPaddingBottom = `${(footer ? footerHeight : 0) + 12}px`;
    return () => style.removeProperty('scroll-padding-bottom');
  });
</script>

<svelte:head><title>{title} · {homeText.appName}</title></svelte:head>

<div class={['page', { split: banner }]} {@attach keepFocus}>
  <header class="felt">
    <div class="column">
      <div class="bar">
        <button class="button icon" aria-label={homeText.back} onclick={() => router.leave(parent)}>
          <ArrowLeft size={22} />
        </button>
        <h1 class="grow clip" {@attach arrive}>{title}</h1>
        {@render tools?.()}
      </div>
      {@render banner?.()}
    </div>
  </header>
  <main class="column stack">{@render children()}</main>
  {#if footer}
    <footer bind:offsetHeight={footerHeight}><div class="column stack">{@render footer()}</div></footer>
  {/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  header {
    padding-top: env(safe-area-inset-top);
    border-bottom: 3px solid var(--brass);
  }

  .bar {
    display: flex;
    align-items: center;
    min-height: 54px;
    margin-inline: -10px;
  }

  h1 {
    padding: 4px;
    font-size: 1.35rem;
  }

  main {
    flex: 1;
    gap: 22px;
    padding-block: 16px 28px;
  }

  footer {
    position: sticky;
    bottom: 0;
    padding-block: 10px max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  /* On a phone held sideways a banner would fill the screen, so it stands beside the page. */
  @media (min-width: 600px) and (max-height: 480px) {
    .split {
      --side: calc(270px + env(safe-area-inset-left));
      padding-left: var(--side);
    }

    .split header {
      position: fixed;
      inset: 0 auto 0 0;
      width: var(--side);
      overflow-y: auto;
      border-right: 3px solid var(--brass);
      border-bottom: 0;
    }

    .split .bar {
      flex-wrap: wrap;
      justify-content: space-between;
      margin-block: 6px 16px;
    }

    .split h1 {
      flex-basis: 100%;
      order: 1;
      text-align: center;
    }
  }

  @container screen (max-width: 16rem) {
    .bar {
      flex-wrap: wrap;
      justify-content: space-between;
    }

    h1 {
      flex-basis: 100%;
      order: 1;
      padding-inline: 10px;
      font-size: 1.2rem;
    }
  }
</style>
