<!-- @component The caption, and the buttons and slider that move through a replay. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { replayText as text } from '../text';
  import type { Projector } from './projector.svelte';

  const { projector }: { projector: Projector } = $props();
  const { step, last, playing, speed, result } = $derived(projector);
  const caption = $derived(projector.attempted ? text.noPlaying : projector.caption);
  const ended = $derived(step === last);
</script>

<footer>
  {#key step}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <p class="caption" tabindex="0" data-testid="caption" dir="auto">
      {#if result}<strong>{result}</strong>{/if}
      {caption}
    </p>
  {/key}
  <p class="visually-hidden" aria-live="polite">{playing ? '' : `${caption} ${result ?? ''}`}</p>
  <!-- Never `disabled`, which would drop the keyboard's focus at either end. -->
  <div class="buttons">
    <button
      class="button icon"
      aria-label={text.previous}
      aria-disabled={step === 0}
      onclick={() => projector.goTo(step - 1)}
    >
      <StepBack size={22} />
    </button>
    <button
      class="button primary play"
      aria-label={playing ? text.pause : ended ? text.again : text.play}
      onclick={() => projector.toggle()}
    >
      {#if playing}<Pause size={20} fill="currentColor" />{:else if ended}<RotateCcw size={20} />{:else}<Play
          size={20}
          fill="currentColor"
        />{/if}
    </button>
    <button
      class="button icon"
      aria-label={text.next}
      aria-disabled={ended}
      onclick={() => projector.goTo(step + 1)}
    >
      <StepForward size={22} />
    </button>
    <div class="track">
      <input
        type="range"
        min="0"
        max={last}
        value={step}
        aria-label={text.position}
        aria-valuetext={text.placeInWords(step, last)}
        oninput={({ currentTarget }) => projector.goTo(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{text.place(step, last)}</span>
    </div>
    <button class="button icon" aria-label={text.speedLabel(speed)} onclick={() => projector.changeSpeed()}>
      {text.speed(speed)}
    </button>
  </div>
</footer>

<style>
  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 3px 6px 4px;
    border-top: 1px solid var(--felt-line);
    background: var(--felt-well);
  }

  /* Of a fixed height, so that the board never moves when the words change. */
  .caption {
    align-content: safe center;
    height: 2.25rem;
    padding-inline: 6px;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: 0.875rem;
    line-height: 1.125rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  strong {
    margin-inline-end: 0.4em;
    color: var(--brass-light);
  }

  .buttons {
    display: flex;
    align-items: center;
    width: min(100%, 640px);
    margin-inline: auto;
  }

  .play {
    flex: none;
    padding: 0;
    border-radius: 50%;
  }

  .track {
    position: relative;
    flex: 1;
    min-width: 0;
    margin-inline: 4px;
  }

  input {
    display: block;
    width: 100%;
    height: max(var(--target), 2.25rem);
    border-radius: var(--radius-small);
    outline-offset: -2px;
    accent-color: var(--brass);
    cursor: pointer;
    touch-action: none;
  }

  .track span {
    position: absolute;
    inset: auto 0 0;
    color: var(--on-felt-soft);
    font-size: 0.6875rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }

  @media (min-width: 600px) and (max-height: 480px) {
    footer {
      grid-template-columns: minmax(0, 1fr) minmax(340px, 1fr);
      align-items: center;
      padding-block: 0 2px;
    }
  }
</style>
