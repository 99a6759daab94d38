<!-- @component One poet's page: blank, being written, posted, or with its votes. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Feather from '@lucide/svelte/icons/feather';
  import type { Seat } from '../../engine/game';
  import type { Player } from '../../widgets/board';
  import { isLaureate, votesFor, writers } from './rules';
  import type { View } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    poet: Seat;
    players: Player[];
    text: Text;
    /** The viewer's own lines so far. */
    draft: string[] | undefined;
    chosen: boolean;
    /** The viewer's sealed vote is for this poet. */
    backed: boolean;
    onchoose: (() => void) | undefined;
  }

  const { view, poet, players, text, draft, chosen, backed, onchoose }: Props = $props();
  const id = $props.id();
  const place = $derived(view.poems.findIndex((poem) => poem.poet === poet));
  const lines = $derived(view.poems[place]?.lines ?? draft);
  const won = $derived(view.verdict?.winner === poet);
  const ballots = $derived(view.ballots.filter((ballot) => ballot.poet === poet));
  const counted = $derived(view.verdict !== null && view.poems.length > 1);
</script>

<article class={{ chosen, won, blank: !lines }} aria-labelledby={id}>
  <header>
    <h2 {id}>
      <bdi>{players[poet]?.name}</bdi> <span>{text.about} <bdi>{players[1 - poet]?.name}</bdi></span>
    </h2>
    {#if counted}
      <strong>{text.votes(votesFor(view, poet))}</strong>
    {:else if backed}
      <strong>{text.yourVote}</strong>
    {:else if place === 0}
      <small>{text.postedFirst}</small>
    {/if}
  </header>
  {#if lines}
    <ol>
      {#each text.scheme as rhyme, line (line)}
        <li class={{ short: line === 2 || line === 3, ruled: !lines[line] }}>
          <p dir="auto" lang={players[poet]?.bot ? 'en' : undefined}>{lines[line]}</p>
          {#if place < 0}<small>{rhyme}</small>{/if}
        </li>
      {/each}
    </ol>
  {:else}
    <p class="waiting">
      <Feather size={20} />{writers(view).includes(poet) ? text.scribbling : text.nothingPosted}
    </p>
  {/if}
  {#if won || ballots.length > 0}
    <footer>
      {#if won && view.verdict}<b><Crown size="1em" />{text.reasons[view.verdict.by]}</b>{/if}
      {#each ballots as { voter } (voter)}
        <span><bdi>{players[voter]?.name}</bdi> {isLaureate(view, voter) ? text.twice : ''}</span>
      {/each}
    </footer>
  {/if}
  {#each ballots.filter(({ praise }) => praise) as { voter, praise } (voter)}
    <blockquote><q dir="auto">{praise}</q> <small>{text.laureate}</small></blockquote>
  {/each}
  {#if onchoose}
    <button aria-labelledby={id} aria-pressed={chosen} onclick={onchoose}></button>
  {/if}
</article>

<style>
  article {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    align-content: start;
    padding: 0.6em 0.8em 0.7em;
    border-radius: 4px 4px var(--radius) 4px;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    overflow-wrap: anywhere;
    transition: box-shadow var(--quick);
  }

  .blank {
    background: var(--felt-well);
    box-shadow: none;
    color: var(--on-felt);
  }

  .chosen,
  .won {
    box-shadow:
      0 0 0 4px var(--brass),
      var(--shadow);
  }

  header,
  li {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
  }

  header {
    flex-wrap: wrap;
    row-gap: 0;
  }

  h2 {
    font-size: 1.1em;
  }

  h2 span,
  small {
    font: 0.8em var(--font-body);
  }

  header > :not(h2),
  li small {
    flex: none;
  }

  strong {
    padding-inline: 0.6em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.875em;
  }

  ol {
    overflow: clip;
    font: 1em/1.35 var(--font-display);
  }

  li p {
    flex: 1;
    min-width: 0;
  }

  .short {
    margin-inline-start: 1.4em;
  }

  .ruled p {
    align-self: stretch;
    min-height: 1.35em;
    border-bottom: 1px dotted var(--brass-deep);
  }

  .waiting,
  footer,
  b {
    display: flex;
    gap: 4px 6px;
    align-items: center;
  }

  .waiting {
    font-style: italic;
  }

  footer {
    flex-wrap: wrap;
    font-size: 0.8125em;
  }

  footer span {
    padding-inline: 0.6em;
    border: 1px solid var(--card-edge);
    border-radius: 1em;
  }

  blockquote {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--brass);
    font-size: 0.9em;
    font-style: italic;
  }

  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline-offset: 4px;
  }
</style>
