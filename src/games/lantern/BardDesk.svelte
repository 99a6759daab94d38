<!-- @component A Bard's hand, and what can be done with the card that is lifted from it. -->
<script lang="ts">
  import { isReplaying } from '../../widgets/replaying';
  import Sheet from '../../widgets/Sheet.svelte';
  import type { Desk } from './desk.svelte';
  import InterruptSheet from './InterruptSheet.svelte';
  import { isAsked } from './legal';
  import { playsOf } from './plays';
  import Quill from './Quill.svelte';
  import StoryCard from './StoryCard.svelte';

  interface Props {
    desk: Desk;
    /** The cards fill whatever height the desk has. */
    large: boolean;
  }

  const { desk, large }: Props = $props();
  const replaying = isReplaying();
  const { view, drafts, attempt } = $derived(desk);
  const words = $derived(desk.text.board);
  const asked = $derived(isAsked(view) ? view.phase : undefined);
  const card = $derived(view.hand.find((held) => held === drafts.get('card')) ?? null);
  const targets = $derived(playsOf(view).filter(({ seat }) => seat !== view.seat));
  const mayInterrupt = $derived(card !== null && targets.length > 0 && view.winner === null);

  let sheet = $state<'quill' | 'pass' | 'interrupt'>();
  const close = (): void => (sheet = undefined);
</script>

{#if view.order.includes(view.seat ?? -1)}
  <ul class={{ large }} aria-label={words.hand}>
    {#each view.hand as held (held)}
      <li>
        <StoryCard
          card={held}
          name={words.cardName(held)}
          lifted={held === card}
          onpick={replaying ? undefined : () => drafts.set('card', held === card ? '' : held)}
        />
      </li>
    {:else}
      <li class="empty">{words.emptyHand}</li>
    {/each}
  </ul>
  {#if !replaying}
    <div class="actions">
      {#if asked === 'turn'}
        <button class="button quiet" onclick={() => (sheet = 'pass')}>{words.pass}</button>
        {#if mayInterrupt}
          <button class="button quiet" onclick={() => (sheet = 'interrupt')}>{words.interrupt}</button>
        {/if}
        <button
          class="button {card || view.hand.length === 0 ? 'primary' : 'quiet'}"
          onclick={() => (sheet = 'quill')}
        >
          {card ? words.tell : words.tellWithout}
        </button>
      {:else if asked === 'ending'}
        <button class="button quiet" onclick={() => attempt({ type: 'finish', text: '' })}>
          {words.noEnding}
        </button>
        <button class="button primary" onclick={() => (sheet = 'quill')}>{words.writeEnding}</button>
      {:else}
        <button
          class="button {mayInterrupt ? 'primary' : 'quiet'}"
          aria-disabled={!mayInterrupt}
          onclick={() => mayInterrupt && (sheet = 'interrupt')}
        >
          {card ? words.interrupt : words.pickToInterrupt}
        </button>
        {#if asked === 'lastOrders'}
          <button class="button primary" onclick={() => attempt({ type: 'stand' })}>{words.stand}</button>
        {/if}
      {/if}
    </div>
  {/if}
{:else if !replaying && view.people[view.seat ?? -1]?.status === 'under'}
  <button class="button primary" onclick={() => attempt({ type: 'return' })}>{words.climbBack}</button>
{/if}

{#if sheet === 'quill'}
  <Quill {desk} {card} onclose={close} />
{:else if sheet === 'interrupt' && card}
  <InterruptSheet {desk} {card} {targets} onclose={close} />
{:else if sheet === 'pass'}
  <Sheet title={words.pass} onclose={close}>
    <div class="passing">
      <p>{words.passHelp}</p>
      {#if card}
        <button class="button" onclick={() => attempt({ type: 'pass', card }, close)}>
          {words.passBurning(card)}
        </button>
      {/if}
      <button
        class="button primary"
        data-testid="confirm"
        onclick={() => attempt({ type: 'pass', card: null }, close)}
      >
        {words.passPlain}
      </button>
    </div>
  </Sheet>
{/if}

<style>
  /* Each card is at least as wide as its longest word. */
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    min-height: var(--target);
    max-height: max(10em, 30cqh);
    padding: 4px 0 2px;
    overflow-y: auto;
  }

  li {
    display: grid;
    flex: 1 1 4.4em;
    grid-template-columns: minmax(min-content, 1fr);
  }

  .large {
    --story-card: 0.9em;
    flex: 1;
    gap: 6px;
    max-height: none;
  }

  .large li {
    flex-basis: 5.6em;
  }

  .empty {
    place-items: center;
    color: var(--on-felt-soft);
  }

  .passing {
    display: grid;
    gap: 10px;
  }
</style>
