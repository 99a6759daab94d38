<!-- @component Says why a table could not be joined, and offers what might help. -->
<script lang="ts">
  import type { DialFailure } from '../../session/ports';
  import { REJECTIONS, type Rejection } from '../../session/state';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { updates } from '../app/updates.svelte';
  import Message from '../parts/Message.svelte';
  import { homeText } from '../text/chosen';
  import { joinText } from '../text';
  import DialSteps from './DialSteps.svelte';

  type Failure = DialFailure | Rejection;
  type Remedy = keyof typeof joinText.remedies;

  interface Props {
    failure: Failure;
    /** The session is still dialling, and lets the player in by itself. */
    retrying: boolean;
    onretry: (watch?: boolean) => void;
  }

  const { failure, retrying, onretry }: Props = $props();
  const isDialFailure = (one: Failure): one is DialFailure => !REJECTIONS.some((reason) => reason === one);

  /** The likeliest first. */
  const REMEDIES: Record<Failure, Remedy[]> = {
    absent: ['retype'],
    broker: ['settings'],
    silent: [],
    path: ['settings'],
    relay: ['settings'],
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
  {#if isDialFailure(failure)}<DialSteps {failure} />{/if}
  {#if retrying}<p role="status">{joinText.retrying}</p>{/if}
  {#each REMEDIES[failure] as remedy, index (remedy)}
    <button class={['button', index === 0 && !retrying ? 'primary' : 'quiet']} onclick={actions[remedy]}>
      {joinText.remedies[remedy]}
    </button>
  {/each}
  <button class="button quiet" onclick={() => router.leave(links.home)}>{homeText.home}</button>
</Message>

<style>
  p {
    margin-block: 4px;
    font-weight: 600;
  }
</style>
