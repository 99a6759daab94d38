<!-- @component Step 3: the Brainiac marks right and duplicate answers, without being told whose they are. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ownChance } from '../../engine/own-chance';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import SlipList from '../../widgets/SlipList.svelte';
  import { groupsOf, type Likenesses, listMove } from './list';
  import type { Bluff, Papers } from './papers';
  import type { Move, View } from './shapes';
  import type { Words } from './text/en';

  interface Props {
    view: View;
    papers: Papers;
    lang: 'en' | undefined;
    words: Words;
    play: (move: Move) => void;
  }

  const { view, papers, lang, words, play }: Props = $props();

  const bluffs = untrack(() => ownChance().shuffle(papers.bluffs));
  const alike: Likenesses = $state({});
  const { brainiac } = $derived(view.round);
  const right = $derived(
    groupsOf(brainiac, papers, alike)
      .filter((group) => group.includes(brainiac))
      .flat()
      .filter((seat) => seat !== brainiac),
  );
</script>

<p>{words.markHint}</p>
<SlipList label={words.bluffs} items={bluffs} marked={({ seat }: Bluff) => right.includes(seat)}>
  {#snippet slip({ seat, text }: Bluff, place: number)}
    <div class="bluff">
      <span><b>{place + 1}</b> <bdi {lang}>{text}</bdi></span>
      <select
        aria-label={words.verdictOn(place + 1)}
        bind:value={() => alike[seat] ?? seat, (other: number) => (alike[seat] = other)}
      >
        <option value={seat}>{words.unique}</option>
        <option value={brainiac}>{words.isRight}</option>
        {#each bluffs as other, number (other.seat)}
          {#if other.seat !== seat}<option value={other.seat}>
              {words.sameAs(number + 1, other.text)}
            </option>{/if}
        {/each}
      </select>
    </div>
  {/snippet}
</SlipList>
<div class="foot">
  <ConfirmBar
    label={right.length > 1 ? words.endEasy : words.postList}
    ready
    onconfirm={() => play(listMove(view, papers, alike, ownChance()))}
  />
</div>

<style>
  p {
    color: var(--on-felt-soft);
    font-size: 0.9em;
    text-align: center;
  }

  .bluff {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.4em;
    align-items: center;
    padding: 0.25em 0.25em 0.25em 0.7em;
  }

  span {
    flex: 1 1 9em;
  }

  b {
    color: var(--card-back);
  }

  select {
    width: 7.5em;
    min-height: var(--target);
    padding-inline: 0.3em;
    border: 1px solid var(--card-edge);
    border-radius: var(--radius-small);
    background: var(--card);
    text-overflow: ellipsis;
  }
</style>
