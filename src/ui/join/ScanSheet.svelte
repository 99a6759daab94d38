<!-- @component Looks through the camera for an invitation. What it reads is only ever parsed, never opened. -->
<script lang="ts">
  import type { Invite } from '../../session/invite';
  import Sheet from '../../widgets/Sheet.svelte';
  import { scanText as text } from '../text';
  import { watchForCodes, type CameraFailure } from './camera';
  import { scannedInvite } from './scanned';

  const { oninvite, onclose }: { oninvite: (invite: Invite) => void; onclose: () => void } = $props();
  let failure: CameraFailure | undefined = $state();
  let foreign = $state(false);
  let visibility: DocumentVisibilityState = $state('visible');

  function watch(video: HTMLVideoElement): () => void {
    const watching = new AbortController();
    function take(scanned: string): void {
      const invite = scannedInvite(scanned);
      foreign = !invite;
      if (!invite) return;
      watching.abort();
      oninvite(invite);
    }
    void watchForCodes(video, watching.signal, take).then((reason) => {
      if (!watching.signal.aborted) failure = reason;
    });
    return () => watching.abort();
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<Sheet title={text.open} {onclose}>
  <div class="stack">
    {#if failure}
      <p role="alert">{text.failures[failure]}</p>
      <button class="button primary" onclick={onclose}>{text.typeInstead}</button>
    {:else}
      <div class="finder">
        <!-- The camera runs for as long as this is mounted, so it is off while the app is out of sight. -->
        {#if visibility === 'visible'}
          <video autoplay muted playsinline aria-hidden="true" {@attach watch}></video>
        {/if}
      </div>
      <p class={foreign ? 'error' : 'hint'} role="status">{foreign ? text.foreign : text.aim}</p>
    {/if}
  </div>
</Sheet>

<style>
  .finder {
    position: relative;
    justify-self: center;
    width: min(100%, 340px, 52dvh);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--felt-deep);
  }

  .finder::after {
    position: absolute;
    inset: 12%;
    border: 3px solid var(--brass);
    border-radius: var(--radius);
    box-shadow: 0 0 0 100px var(--felt-well);
    content: '';
  }

  video {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  [role='status'] {
    min-height: 2.8em;
    text-align: center;
  }
</style>
