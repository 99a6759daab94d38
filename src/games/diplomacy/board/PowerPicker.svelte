<!-- @component Chooses a power, or puts several in order of preference. -->
<script lang="ts">
  import type { Player } from '../../../widgets/board';
  import ConfirmBar from '../../../widgets/ConfirmBar.svelte';
  import PowerMark from '../map/PowerMark.svelte';
  import { POWERS, type Power } from '../provinces';
  import type { Move, View } from '../shapes';
  import type { Text } from '../text/en';

  interface Props {
    view: View;
    players: Player[];
    /** Best first. */
    picked: readonly Power[];
    sealed: boolean;
    text: Text;
    onpick: (power: Power) => void;
    play: (move: Move) => void;
  }

  const { view, players, picked, sealed, text, onpick, play }: Props = $props();
  const words = $derived(text.board.assign);
  const ranking = $derived(view.options.powers === 'preference');
  const first = $derived(picked[0]);

  const label = $derived.by(() => {
    if (ranking) return sealed ? words.sent : words.send(picked.length);
    return first ? words.play(first) : words.choose;
  });

  function confirm(): void {
    if (ranking) play({ type: 'prefer', powers: [...picked] });
    else if (first) play({ type: 'choose', power: first });
  }
</script>

<div class="powers" role="group" aria-label={ranking ? words.prefer : words.choose}>
  {#each POWERS as power (power)}
    {const holder = $derived(players[view.powers.indexOf(power)])}
    {const place = $derived(picked.indexOf(power) + 1)}
    {const ranked = $derived(ranking && place > 0)}
    <button
      type="button"
      aria-label={holder
        ? words.taken(power, holder.name)
        : ranked
          ? words.rank(power, place)
          : text.powers[power]}
      aria-pressed={place > 0}
      aria-disabled={holder !== undefined || sealed}
      onclick={() => onpick(power)}
    >
      <PowerMark {power} size={20} />
      <span>{holder?.name ?? text.powers[power]}</span>
      {#if ranked}<b>{place}</b>{/if}
    </button>
  {/each}
</div>
<div class="confirm">
  <ConfirmBar {label} ready={!sealed && (ranking || first !== undefined)} onconfirm={confirm} />
</div>

<style>
  .powers {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    justify-content: center;
  }

  button {
    position: relative;
    display: grid;
    place-content: center;
    place-items: center;
    flex: 1 1 21%;
    max-width: max(33%, 7.5em);
    min-height: 48px;
    padding-inline: 3px;
    border-radius: 12px;
    background: var(--felt-well);
    font-size: 0.86em;
    font-weight: 600;
  }

  span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--brass);
    color: var(--brass-light);
  }

  [aria-disabled='true'][aria-pressed='false'] {
    opacity: 0.55;
  }

  b {
    position: absolute;
    inset: 4px auto auto 4px;
    width: 1.4em;
    border-radius: 50%;
    background: var(--brass);
    color: var(--on-brass);
  }

  .confirm {
    display: grid;
    justify-items: center;
    margin-top: 5px;
  }
</style>
