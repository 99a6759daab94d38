<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Settings from '@lucide/svelte/icons/settings';
  import Ticket from '@lucide/svelte/icons/ticket';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { links } from '../app/routes';
  import { arrive } from '../parts/arrive';
  import CardFan from '../parts/CardFan.svelte';
  import { homeText } from '../text/chosen';
</script>

<header class="felt">
  <div class="column">
    <div class="words">
      <h1 {@attach arrive}>{homeText.appName}</h1>
      <p>{homeText.tagline}</p>
    </div>
    <CardFan />
    <nav>
      <a class="button primary grow" href={links.join}><Ticket size={20} />{homeText.join}</a>
      <a class="button quiet" href={links.history}><History size={20} /><span>{homeText.history}</span></a>
      <a class="button quiet" href={links.club()}><Trophy size={20} /><span>{homeText.club}</span></a>
      <a class="button quiet" href={links.settings}><Settings size={20} /><span>{homeText.settings}</span></a>
    </nav>
  </div>
</header>

<style>
  header {
    padding-block: max(20px, env(safe-area-inset-top)) 16px;
    overflow: hidden;
    container-type: inline-size;
    border-bottom: 3px solid var(--brass);
  }

  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 16px 8px;
    align-items: center;
  }

  .column > :global(svg) {
    width: 116px;
  }

  h1 {
    font-size: min(2.6rem, 13vw);
    letter-spacing: -0.02em;
  }

  p {
    color: var(--on-felt-soft);
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 8px;
  }

  nav .primary {
    flex-basis: 7rem;
    padding-inline: 8px;
  }

  @media (max-width: 359px) {
    .primary :global(svg) {
      display: none;
    }
  }

  @media (max-width: 599px) {
    .quiet {
      flex: none;
      width: 46px;
      padding: 0;
    }

    span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* Large text needs the whole width. */
  @container (width < 18rem) {
    .words {
      grid-column: 1 / -1;
    }

    .column > :global(svg) {
      display: none;
    }

    nav .primary {
      flex-basis: 100%;
    }
  }

  @media (max-height: 440px) {
    header {
      padding-block: max(10px, env(safe-area-inset-top)) 12px;
    }

    .column {
      row-gap: 8px;
    }

    .column > :global(svg) {
      width: 72px;
    }

    .words {
      display: flex;
      flex-wrap: wrap;
      gap: 0 16px;
      align-items: baseline;
    }

    h1 {
      font-size: 2rem;
    }
  }

  @media (min-width: 720px) and (min-height: 560px) {
    header {
      padding-block: 56px;
    }

    .column {
      grid-template-columns: minmax(0, 1fr) 260px;
    }

    .column > :global(svg) {
      grid-area: 1 / 2 / 3;
      width: 100%;
    }

    h1 {
      font-size: 4.2rem;
    }

    p {
      font-size: 1.2rem;
    }

    nav {
      grid-column: 1;
      max-width: 40rem;
    }
  }
</style>
