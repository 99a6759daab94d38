<!-- @component Says why a table could not be joined, and offers what might help. -->
<script lang="ts">
  import type { DialFailure } from '../../session/ports';
  import type { Rejection } from '../../session/state';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { updates } from '../app/updates.svelte';
  import Message from '../parts/Message.svelte';
  import { homeText } from '../text/home.en';
  import { joinText } from '../text/join.en';

  type Failure = DialFailure | Rejection;
  type Remedy = keyof typeof joinText.remedies;

  const { failure, onretry }: { failure: Failure; onretry: (watch?: boolean) => void } = $props();

  /** The likeliest first. */
  const REMEDIES: Record<Failure, Remedy[]> = {
    absent: ['retype', 'retry'],
    broker: ['retry', 'settings'],
    silent: ['retry'],
    path: ['retry', 'settings'],
    relay: ['retry', 'settings'],
    full: ['watch', 'retry'],
    started: ['watch'],
    locked: ['retry'],
    crowded: ['retry'],
    update: ['update', 'retry'],
    removed: [],
    closed: [],
  };

  const actions: Record<Remedy, () => void> = {
    watch: () => onretry(true),
    retry: () => onretry(),
    retype: () => router.replace(links.join),
    settings: () => router.go(links.settings),
    update: () => void updates.apply(),
  };
</script>

<Message {...joinText.failures[failure]}>
  {#each REMEDIES[failure] as remedy, index (remedy)}
    <button class={['button', index === 0 ? 'primary' : 'quiet']} onclick={actions[remedy]}>
      {joinText.remedies[remedy]}
    </button>
  {/each}
  <button class="button quiet" onclick={() => router.leave(links.home)}>{homeText.home}</button>
</Message>
