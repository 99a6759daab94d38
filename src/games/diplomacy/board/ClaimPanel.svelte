<!-- @component The shared wins that are claimed, and the way to claim, agree to or withdraw from one. -->
<script lang="ts">
  import PowerMark from '../map/PowerMark.svelte';
  import { CENTRES_TO_WIN } from '../position';
  import type { Power } from '../provinces';
  import type { View } from '../shapes';
  import type { Text } from '../text/en';
  import { centresHeld, claimsIn, standingsOf } from './standings';

  interface Props {
    view: View;
    own: Power | undefined;
    active: boolean;
    text: Text;
    onclaim: (powers: Power[]) => void;
  }

  const { view, own, active, text, onclaim }: Props = $props();
  const words = $derived(text.board.claim);
  const able = $derived(active && view.mayClaim);
  const eligible = $derived(
    standingsOf(view, view.position).filter(({ seat, centres }) => seat !== undefined && centres > 0),
  );
  let partners = $state<Power[]>([]);
  const group = $derived(
    eligible.map(({ power }) => power).filter((power) => power === own || partners.includes(power)),
  );
  const total = $derived(centresHeld(view.position, group));
</script>

<div class="claims">
  {#each claimsIn(view) as { group: members, agreed } (members.join())}
    <div class="claim">
      <p>
        <strong>{words.group(members, centresHeld(view.position, members))}</strong><br />
        {words.progress(
          agreed,
          members.filter((power) => !agreed.includes(power)),
        )}
      </p>
      {#if able && own && members.includes(own)}
        {const claimed = $derived(agreed.includes(own))}
        <button
          type="button"
          class={['button', { primary: !claimed }]}
          onclick={() => onclaim(claimed ? [] : members)}
        >
          {claimed ? words.withdraw : words.agree}
        </button>
      {/if}
    </div>
  {/each}
  <p>{words.rule}</p>
  {#if able}
    <div class="members" role="group" aria-label={words.pick}>
      {#each eligible as { power, centres } (power)}
        <label>
          {#if power === own}
            <input type="checkbox" checked disabled />
          {:else}
            <input type="checkbox" value={power} bind:group={partners} />
          {/if}
          <span aria-hidden="true"><PowerMark {power} size={18} /></span>
          {text.powers[power]} <b>{centres}</b>
        </label>
      {/each}
    </div>
    <p class="total" aria-live="polite">
      <progress max={CENTRES_TO_WIN} value={total} aria-hidden="true"></progress>{words.total(total)}
    </p>
    <button
      type="button"
      class="button primary"
      disabled={total < CENTRES_TO_WIN}
      onclick={() => onclaim(group)}
    >
      {words.make}
    </button>
  {:else if own}
    <p>{words.notNow}</p>
  {/if}
</div>

<style>
  .claims,
  .claim,
  .total {
    display: grid;
    gap: 8px;
  }

  .claim {
    padding: 10px 12px;
    border: 2px solid var(--brass);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .members {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 10em), 1fr));
  }

  label {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: var(--target);
  }

  input {
    width: 20px;
    height: 20px;
  }

  input,
  progress {
    accent-color: var(--jade);
  }

  .total {
    gap: 0;
    text-align: center;
  }

  progress {
    width: 100%;
  }
</style>
