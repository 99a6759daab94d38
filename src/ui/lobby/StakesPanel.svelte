<!-- @component What the match is played for. The host's controls are folded away, and guests see only what is unusual. -->
<script lang="ts">
  import { MAX_STAKE, OCCASIONS, USUAL_STAKES, type Occasion, type Stakes } from '../../engine/stakes';
  import Choice from '../parts/Choice.svelte';
  import Switch from '../parts/Switch.svelte';
  import { getRoom } from '../table/room.svelte';
  import { stakesText as text } from '../text';
  import NumberOption from './NumberOption.svelte';
  import StakesList from './StakesList.svelte';

  const room = getRoom();
  const { lobby, kit, hosting } = $derived(room.state);
  const { wager, duelSeats } = $derived(kit.about);
  const stakes = $derived(lobby.stakes ?? USUAL_STAKES);
  const gist = $derived(text.gist(stakes));

  function change(changed: Partial<Stakes>): void {
    void room.edit({ type: 'stakes', stakes: changed });
  }
</script>

{#if hosting}
  <details class="card-panel">
    <summary>{text.title} <span class="hint">{gist || text.occasions.regular.label}</span></summary>
    <div class="rows">
      <div class="field setting">
        <Choice
          label={text.occasion}
          values={OCCASIONS}
          value={stakes.occasion}
          nameOf={(occasion: Occasion) => text.occasions[occasion].label}
          onchange={(occasion: Occasion) => change({ occasion })}
        />
        <p class="hint">{text.occasions[stakes.occasion].hint}</p>
      </div>
      <Switch
        label={text.duel.label}
        hint={duelSeats ? `${text.duel.hint} ${text.duelSeats(duelSeats)}` : text.duel.hint}
        checked={stakes.duel}
        onchange={(duel: boolean) => change({ duel })}
      />
      {#if wager && stakes.occasion === 'regular'}
        <NumberOption
          {...text.wagers[wager]}
          field={{ kind: 'integer', initial: 0, min: 0, max: MAX_STAKE }}
          value={stakes[wager]}
          onchange={(amount: number) => change({ [wager]: amount })}
        />
      {/if}
    </div>
  </details>
{:else if gist}
  <section class="stack">
    <h2 class="section-title">{text.title}</h2>
    <StakesList {stakes} />
  </section>
{/if}

<style>
  section {
    gap: 10px;
  }

  summary {
    padding: 15px 14px;
  }

  summary .hint {
    margin-inline-start: 6px;
    font-weight: 400;
  }

  .rows {
    border-top: 1px solid var(--line);
  }
</style>
