<!-- @component A player over their target, which is face down unless the viewer knows it. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import { caps } from '../../equipment/lettering';
  import InEnglish from '../../widgets/InEnglish.svelte';
  import LetterTile from '../../widgets/LetterTile.svelte';
  import SeatBadge from '../../widgets/SeatBadge.svelte';
  import { WORD_LENGTH } from './crashes';
  import type { BoardText } from './text/en';

  interface Props {
    player: Player;
    hasTarget: boolean;
    target: string | undefined;
    words: BoardText;
  }

  const { player, hasTarget, target, words }: Props = $props();
  const unknown = $derived(hasTarget ? words.hiddenTarget : words.noTarget);
</script>

<div class="rival">
  <SeatBadge {player} />
  <p class="visually-hidden">
    <InEnglish
      sentence={target === undefined ? unknown : words.target(target)}
      english={caps(target ?? '')}
    />
  </p>
  <div class="target" aria-hidden="true">
    {#each range(WORD_LENGTH) as place (place)}
      <LetterTile letter={target?.[place]} look={hasTarget && target === undefined ? 'back' : 'plain'} />
    {/each}
  </div>
</div>

<style>
  .rival {
    --badge-size: min(0.8em, 5cqw);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    justify-items: center;
  }

  .target {
    --tile: var(--target-tile, 1.55em);

    display: flex;
    gap: 0.15em;
    direction: ltr;
  }
</style>
