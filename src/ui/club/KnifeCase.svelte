<!-- @component The Golden Knife in its case: who holds it, who has held it, and a cloth for the holder. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { timeOf } from '../../club/match';
  import type { Trophy } from '../../club/trophies';
  import { KEYS } from '../../session/records';
  import Knife from '../../widgets/trophies/Knife.svelte';
  import { KNIFE_WIDTH, STAINS } from '../../widgets/trophies/stains';
  import { links } from '../app/routes';
  import { storage } from '../app/storage.svelte';
  import { isolate } from '../text/isolate';
  import { trophyText } from '../text';
  import { Wiping } from './wiping.svelte';

  /** `winnings` is newest first, and `wiped` says that the latest one's blood was gone when the case was opened. */
  const { winnings, wiped }: { winnings: Trophy[]; wiped: boolean } = $props();
  const text = trophyText.knife;
  const [held, ...past] = $derived(winnings);
  const wiping = new Wiping(
    STAINS.map(({ x }) => x / KNIFE_WIDTH),
    () => held && void storage.store.write([[KEYS.wiped(held.match.id), true]]),
  );
  const stains = $derived(held && !wiped ? wiping.bloody : []);
  const bloody = $derived(stains.includes(true));
  const wipeable = $derived(bloody && held?.winner.mine);
  let status = $state<HTMLElement>();

  function rub({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!wipeable || buttons === 0) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    wiping.rub(Math.min(1, Math.max(0, (clientX - left) / width)));
  }

  function sweep(): void {
    // The button goes with the blood, and the focus must not go with it.
    status?.focus({ preventScroll: true });
    void wiping.sweep(prefersReducedMotion.current);
  }
</script>

<section class="stack" aria-label={trophyText.names.knife} data-testid="knife">
  <div class="case felt stack">
    <h2 class="section-title">{trophyText.names.knife}</h2>
    <div
      class={['blade', { wipeable }]}
      role="img"
      aria-label={text.picture(bloody)}
      onpointerdown={rub}
      onpointermove={rub}
      onpointerup={() => wiping.lift()}
      onpointerleave={() => wiping.lift()}
    >
      <Knife bloody={stains} />
      {#if wiping.cloth !== undefined}
        <svg class="cloth" viewBox="0 0 48 72" style:left="{100 * wiping.cloth}%">
          <path d="M9 4c9 4 19-5 30 0 6 19 0 38 7 59-12 9-25-1-42 5C8 46 1 26 9 4Z" />
          <path d="M18 9c-3 17 3 33-2 52M31 8c3 16-2 33 3 53" />
        </svg>
      {/if}
    </div>
    {#if held}
      <p class="holder">{text.heldBy(isolate(held.winner.name))}</p>
      <p class="state" role="status" tabindex="-1" bind:this={status}>
        {text.since(timeOf(held.match))}
        {wipeable ? text.toWipe : bloody ? text.theirsToWipe(isolate(held.winner.name)) : text.clean}
      </p>
      {#if wipeable}<button class="button primary" onclick={sweep}>{text.wipe}</button>{/if}
    {:else}
      <p class="state">{text.unclaimed}</p>
    {/if}
  </div>
  {#if past.length > 0}
    <details>
      <summary>{text.past(past.length)}</summary>
      <ol class="card-panel rows">
        {#each past as { match, winner } (match.id)}
          <li>
            <a class="row" href={links.match(match.id)}>
              <strong class="grow clip"><bdi>{winner.name}</bdi></strong>
              <span class="hint">{trophyText.date(timeOf(match))}</span>
            </a>
          </li>
        {/each}
      </ol>
    </details>
  {/if}
</section>

<style>
  section {
    --gap: 0;
  }

  .case {
    --gap: 4px;

    padding: 14px 12px;
    border: 6px solid var(--walnut);
    border-radius: var(--radius);
    box-shadow:
      inset 0 0 0 1px var(--brass-deep),
      inset 0 4px 16px var(--felt-well);
    text-align: center;
  }

  h2 {
    color: var(--brass-light);
  }

  .blade {
    position: relative;
    justify-self: center;
    width: min(100%, 420px);
    filter: drop-shadow(0 4px 3px var(--felt-well));
    user-select: none;
  }

  .wipeable {
    cursor: grab;
    touch-action: pan-y;
  }

  .cloth {
    position: absolute;
    top: 10%;
    height: 80%;
    fill: var(--card);
    stroke: var(--card-edge);
    translate: -50%;
    pointer-events: none;
  }

  .holder {
    font: 600 1.15rem var(--font-display);
    overflow-wrap: anywhere;
  }

  .state {
    color: var(--on-felt-soft);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  button {
    justify-self: center;
    margin-top: 6px;
  }
</style>
