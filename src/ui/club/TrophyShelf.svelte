<!-- @component One person's trophies on wooden shelves. Each leads to the match that won it. -->
<script lang="ts">
  import { timeOf } from '../../club/match';
  import type { Trophy } from '../../club/trophies';
  import { gameName } from '../text/chosen';
  import { links } from '../app/routes';
  import { isolate } from '../text/isolate';
  import { trophyText as text } from '../text';
  import TrophyPicture from './TrophyPicture.svelte';

  const { owner, trophies }: { owner: string; trophies: Trophy[] } = $props();
  /** Both fill whole rows of three or of six. */
  const [AT_FIRST, MORE] = [6, 24];
  let shown = $state(AT_FIRST);
</script>

<section aria-label={text.shelfOf(isolate(owner))}>
  <h2><bdi class="clip">{owner}</bdi><span>{text.count(trophies.length)}</span></h2>
  <ul class="felt">
    {#each trophies.slice(0, shown) as { kind, match } (match.id)}
      <li>
        <a href={links.match(match.id)} title={text.names[kind]}>
          <span class="picture"><TrophyPicture {kind} /></span>
          <span class="visually-hidden">{text.names[kind]}</span>
          <strong class="clip">{gameName(match.game)}</strong>
          <span class="clip">{text.date(timeOf(match))}</span>
        </a>
      </li>
    {/each}
  </ul>
  {#if trophies.length > shown}
    <button onclick={() => (shown += MORE)}>{text.earlier(trophies.length - shown)}</button>
  {/if}
</section>

<style>
  section {
    --focus: var(--brass);
    --headroom: 92px;
    --edge: 2.5rem;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 8px 6px 2px;
    border-radius: var(--radius);
    background: var(--walnut);
    color: var(--on-felt);
  }

  h2 {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    justify-content: center;
    align-items: baseline;
    justify-self: center;
    max-width: 100%;
    margin-bottom: 8px;
    padding: 4px 14px;
    border-radius: 4px;
    background: linear-gradient(var(--brass-light), var(--brass));
    box-shadow: inset 0 0 0 1px var(--brass-deep);
    color: var(--on-brass);
    font-size: 1.05rem;
  }

  h2 span {
    flex: none;
    font: 0.8125rem var(--font-body);
  }

  /* The boards are painted behind the rows, so that one that is half empty still runs from side to side. */
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: calc(var(--headroom) + var(--edge));
    background: linear-gradient(
        var(--felt-deep),
        var(--felt) calc(var(--headroom) - 7px),
        color-mix(in srgb, var(--walnut) 70%, var(--brass)) 0 var(--headroom),
        var(--walnut) 0
      )
      0 0 / 100% calc(var(--headroom) + var(--edge));

    @container screen (min-width: 35rem) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }

    @container screen (max-width: 16rem) {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  a {
    display: block;
    height: 100%;
    padding-inline: 3px;
    color: var(--on-felt-soft);
    font-size: 0.75rem;
    line-height: 1.3;
    text-align: center;
    text-decoration: none;
    outline-offset: -3px;
  }

  .picture {
    display: grid;
    align-items: end;
    width: 84px;
    max-width: 100%;
    height: var(--headroom);
    margin: 0 auto 4px;
  }

  strong {
    color: var(--on-felt);
  }

  button {
    min-height: var(--target);
    color: var(--brass-light);
    font-weight: 600;
  }
</style>
