<!-- @component The viewer's guesses, marked as their grid is. Until there are any, it shows how crashes are counted. -->
<script lang="ts">
  import { caps } from '../../equipment/lettering';
  import InEnglish from '../../widgets/InEnglish.svelte';
  import { crashesOf } from './crashes';
  import type { Marks } from './marks';
  import type { Shot } from './shapes';
  import ShotChip from './ShotChip.svelte';
  import type { BoardText } from './text/en';

  const { shots, marks, advice, words }: { shots: Shot[]; marks: Marks; advice: string; words: BoardText } =
    $props();
  const count = $derived(shots.length);

  function showLatest(list: HTMLElement): void {
    if (count > 0) list.scrollTop = list.scrollHeight;
  }
</script>

{#if count > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol tabindex="0" aria-label={words.ownShots} {@attach showLatest}>
    {#each shots as shot, index (index)}
      <li>
        <ShotChip {shot} markOf={(place: number, letter: string) => marks.implied(place, letter)} {words} />
      </li>
    {/each}
  </ol>
{:else}
  {const { label, target, guesses } = $derived(words.example)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="primer" tabindex="0">
    <p>{advice}</p>
    <p class="against"><InEnglish sentence={label} english={caps(target)} /></p>
    <ul>
      {#each guesses as word (word)}
        <li>
          <ShotChip
            shot={{ word, crashes: crashesOf(word, target) }}
            markOf={(place: number, letter: string) => (target[place] === letter ? 'sure' : 'open')}
            {words}
          />
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  ol,
  .primer {
    height: 100%;
    padding: 0.35em;
    overflow-y: auto;
    border-radius: 0.7em;
    background: var(--felt-well);
  }

  ol,
  ul {
    display: grid;
    grid-auto-rows: minmax(1.75em, 2.2em);
    grid-template-columns: repeat(auto-fill, minmax(max(6.5em, 30%), 1fr));
    gap: 0.3em 0.35em;
    align-content: start;
  }

  .primer {
    display: grid;
    gap: 0.3em;
    align-content: safe center;
    line-height: 1.25;
    text-align: center;
  }

  li {
    display: grid;
  }

  .against {
    color: var(--on-felt-soft);
    font-size: 0.85em;
  }
</style>
