<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { tidyLine } from '../../equipment/words';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import TextField from '../../widgets/TextField.svelte';
  import WordFrame from '../../widgets/WordFrame.svelte';
  import Gallery from './Gallery.svelte';
  import { linesOf } from './notation';
  import PoemCard from './PoemCard.svelte';
  import { isLaureate, LIMITS, LINES, POETS, rules, voters, writers } from './rules';
  import type { Limerick, Move } from './shapes';
  import type { Text } from './text/en';

  const { view, viewer, players, active, sent, drafts, text, play }: BoardProps<Limerick, Text> = $props();
  const replaying = isReplaying();
  const writing = $derived(!replaying && writers(view).includes(viewer ?? -1));
  const voting = $derived(!replaying && voters(view).includes(viewer ?? -1));
  const lines = $derived(linesOf(drafts.get('limerick')));
  const backed = $derived(sent && 'poet' in sent ? sent.poet : undefined);
  let lifted: Seat | undefined = $state();

  const move: Move | undefined = $derived.by(() => {
    if (writing) return { type: 'post', lines };
    const poet = lifted ?? backed;
    const praise = tidyLine(drafts.get('praise'));
    if (poet === undefined) return undefined;
    return praise ? { type: 'praise', poet, text: praise } : { type: 'vote', poet };
  });
  const unsent = $derived(move !== undefined && JSON.stringify(move) !== JSON.stringify(sent));
  const ready = $derived(active && unsent && !!move && !rules.check(view, move));
  const label = $derived.by(() => {
    if (writing) return lines.length < LINES ? text.linesToGo(LINES - lines.length) : text.post;
    if (!move || !('poet' in move)) return sent ? text.abstained : text.choose;
    const name = players[move.poet]?.name ?? '';
    if (!unsent) return text.voted;
    return sent && move.poet !== backed ? text.changeVote(name) : text.vote(name);
  });

  function confirm(): void {
    if (move && ready) play(move);
  }

  function abstain(): void {
    lifted = undefined;
    play({ type: 'abstain' });
  }
</script>

<WordFrame watching={viewer === null} over={view.verdict !== null}>
  <div class={['contest', { writing }]}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll long verses) -->
    <div class="stage" tabindex="0" role="group" aria-label={text.poems}>
      <div class="pages">
        {#each writing && viewer === 0 ? POETS.toReversed() : POETS as poet (poet)}
          <PoemCard
            {view}
            {poet}
            {players}
            {text}
            draft={writing && poet === viewer ? lines : undefined}
            chosen={voting && poet === (lifted ?? backed)}
            backed={poet === backed}
            onchoose={voting && active ? () => (lifted = poet) : undefined}
          />
        {/each}
        {#if !writing && !view.verdict}<Gallery {view} {players} {text} />{/if}
      </div>
    </div>
    {#if writing || voting}
      <div class="desk">
        {#if writing}
          <TextField
            {drafts}
            name="limerick"
            label={text.write}
            placeholder={text.placeholder}
            limit={LIMITS.limerick}
            rows={LINES}
            problem={lines.length > LINES ? text.lineCount(lines.length) : undefined}
            onsend={confirm}
          />
        {:else if isLaureate(view, viewer)}
          <TextField {drafts} name="praise" label={text.praise} limit={LIMITS.praise} onsend={confirm} />
        {/if}
        <div class="buttons">
          {#if voting}
            <button class="button quiet" aria-pressed={sent?.type === 'abstain'} onclick={abstain}>
              {text.abstain}
            </button>
          {/if}
          <ConfirmBar {label} {ready} onconfirm={confirm} />
        </div>
      </div>
    {/if}
  </div>
</WordFrame>

<style>
  .contest {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-width: 56em;
    height: 100%;
    margin-inline: auto;
  }

  .stage {
    display: grid;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }

  .pages {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    margin-block: auto;
    padding: 6px 12px max(6px, var(--foot));
    font-size: 1.07em;
  }

  .desk {
    width: min(100%, 32em);
    margin-inline: auto;
    padding: 8px 12px 10px;
  }

  .buttons {
    display: flex;
    gap: 8px;
    justify-content: center;
  }

  .buttons > button {
    flex: none;
  }

  @container (max-width: 19em) {
    .buttons {
      flex-direction: column;
    }
  }

  @container (min-width: 36em) {
    .pages {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  @container (min-width: 860px) and (min-height: 500px) {
    .pages {
      gap: 1em;
      font-size: 1.15em;
    }
  }

  @container (min-width: 560px) and (max-height: 420px) {
    .writing {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .writing .pages {
      grid-template-columns: minmax(0, 1fr);
    }

    .contest:not(.writing) .desk {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 12px;
      align-items: center;
      width: 100%;
      padding-block: 4px;
    }

    .writing .desk {
      overflow-y: auto;
    }
  }
</style>
