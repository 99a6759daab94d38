<!-- @component A guess and its reply. -->
<script lang="ts">
  import { caps } from '../../equipment/lettering';
  import InEnglish from '../../widgets/InEnglish.svelte';
  import { WORD_LENGTH } from './crashes';
  import type { Mark } from './marks';
  import type { Shot } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    shot: Shot;
    /** What is known of a letter in its place. */
    markOf: (place: number, letter: string) => Mark;
    words: BoardText;
  }

  const { shot, markOf, words }: Props = $props();
</script>

<div class={['shot', { hit: shot.crashes === WORD_LENGTH }]}>
  <span class="visually-hidden"><InEnglish sentence={words.shot(shot)} english={caps(shot.word)} /></span>
  {#each Array.from(shot.word) as letter, place (place)}
    <span class={markOf(place, letter)} aria-hidden="true">{letter}</span>
  {/each}
  <b class={{ some: shot.crashes }} aria-hidden="true">{shot.crashes ?? '…'}</b>
</div>

<style>
  .shot {
    position: relative;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr)) 1.5em;
    min-height: 1.75em;
    padding-left: 0.15em;
    overflow: hidden;
    border-radius: 0.4em;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    font-weight: 700;
    line-height: 1;
    text-align: center;
    text-transform: uppercase;
    direction: ltr;
  }

  [aria-hidden] {
    align-content: center;
  }

  .hit {
    box-shadow: 0 0 0 2px var(--brass);
  }

  .out {
    color: color-mix(in srgb, var(--suit-spades) 68%, var(--card));
    font-weight: 400;
    text-decoration: line-through;
  }

  .sure {
    background: var(--brass-light);
    box-shadow: inset 0 -2px 0 var(--brass-deep);
  }

  b {
    margin-left: 0.15em;
    background: var(--card-edge);
  }

  .some {
    background: var(--card-back);
    color: var(--card);
  }
</style>
