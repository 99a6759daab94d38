<!-- @component A Bard's hand, and what can be done with the card that is lifted from it. -->
<script lang="ts">
  import Sheet from '../../widgets/Sheet.svelte';
  import type { Desk } from './desk.svelte';
  import InterruptSheet from './InterruptSheet.svelte';
  import { isAsked } from './legal';
  import { playsOf } from './plays';
  import Quill from './Quill.svelte';
  import StoryCard from './StoryCard.svelte';

  const { desk }: { desk: Desk } = $props();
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
  <ul aria-label={words.hand}>
    {#each view.hand as held (held)}
      <li>
        <StoryCard
          card={held}
          lifted={held === card}
          onpick={() => drafts.set('card', held === card ? '' : held)}
        />
      </li>
    {:else}
      <li class="empty">{words.emptyHand}</li>
    {/each}
  </ul>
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
{:else if view.people[view.seat ?? -1]?.status === 'under'}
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
  ul {
    display: grid;
    grid-auto-rows: minmax(54px, max-content);
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
    max-height: max(136px, 26cqh);
    padding: 4px 0 2px;
    overflow-y: auto;
  }

  li {
    display: grid;
  }

  .empty {
    grid-column: 1 / -1;
    place-items: center;
    color: var(--on-felt-soft);
  }

  .passing {
    display: grid;
    gap: 10px;
  }
</style>
