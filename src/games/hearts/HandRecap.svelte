<!-- @component The scores after a hand. It is no modal, so that the chat and a shared device's curtain stay in reach. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { sortCards, type Card } from '../../equipment/cards';
  import CardStrip from '../../widgets/CardStrip.svelte';
  import Moonrise from './Moonrise.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import { moonShooter, pointsIn } from './scoring';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    taken: Card[][] | undefined;
    nameOf: (seat: Seat) => string;
    words: BoardText;
    ondismiss: () => void;
  }

  const { view, taken, nameOf, words, ondismiss }: Props = $props();
  const titleId = $props.id();

  const shooter = $derived(moonShooter(view.sheet.at(-1) ?? []));
  const over = $derived(view.winner !== null);
  const seated = $derived(view.seat !== null);

  function takeFocus(button: HTMLElement): void {
    // With no seat, the focus may be on the curtain, and belongs there.
    if (seated) button.focus({ preventScroll: true });
  }
</script>

<div class="shade">
  <div class={['room', { over, watching: !seated && !over }]}>
    <section aria-labelledby={titleId}>
      <header>
        {#if shooter === undefined}
          <h2 id={titleId}>{words.sheet.after(view.sheet.length)}</h2>
        {:else}
          <Moonrise><h2 id={titleId}>{words.sheet.shotTheMoon(nameOf(shooter))}</h2></Moonrise>
        {/if}
      </header>
      <div class="scores">
        <ScoreSheet {view} {nameOf} {words}>
          {#if taken}
            <div class="taken">
              {#each taken as cards, seat (seat)}
                <div>
                  <CardStrip cards={sortCards(cards)} label={words.taken(nameOf(seat), pointsIn(cards))} />
                </div>
              {/each}
            </div>
          {/if}
        </ScoreSheet>
      </div>
      <button
        type="button"
        class={['button', { primary: !over }]}
        data-testid={over ? undefined : 'dismiss'}
        onclick={ondismiss}
        {@attach takeFocus}
      >
        {over ? words.sheet.putAway : words.sheet.dismiss}
      </button>
    </section>
  </div>
</div>

<style>
  .shade {
    container: recap / size;
    position: absolute;
    inset: 0;
    z-index: 2;
    background: linear-gradient(transparent, var(--felt-well) 12%);
    backdrop-filter: blur(3px);
  }

  .room {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 440px);
    place-content: center;
    align-items: center;
    height: 100%;
    padding: 8px 12px;
  }

  /* The screen hangs its curtain, or its button for the result, at the foot of the board. */
  .watching {
    padding-bottom: 156px;
  }

  .over {
    padding-bottom: 62px;
  }

  section {
    --focus: var(--jade);
    --label-width: 44px;

    display: flex;
    flex-direction: column;
    gap: 10px;
    max-height: 100%;
    padding: 14px;
    border-radius: 20px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--felt-line),
      var(--shadow);
    color: var(--ink);
    animation: rise var(--glide) ease-out;
  }

  h2 {
    font-size: 1.3em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .scores {
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: 100%;
  }

  .taken {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
    padding-block-start: 6px;
    padding-inline-start: var(--label-width);
    font-size: 13px;
  }

  @container recap (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .room {
      grid-template-columns: minmax(0, 620px);
    }

    .watching {
      padding-bottom: 88px;
    }

    section {
      display: grid;
      grid-template: 'title scores' minmax(0, 1fr) 'button scores' auto / 170px minmax(0, 1fr);
      padding: 10px;
    }

    header {
      align-self: center;
    }

    .scores {
      grid-area: scores;
    }

    :is(.watching, .over) .taken {
      display: none;
    }
  }

  @container recap (min-width: 700px) and (min-height: 640px) {
    .room {
      grid-template-columns: minmax(0, 560px);
    }

    section {
      gap: 16px;
      padding: 22px;
      font-size: 1.15rem;
    }

    .taken {
      font-size: 17px;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
</style>
