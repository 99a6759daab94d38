<!-- @component Gathers dice, by tapping or typing, and rolls them in the open or in secret. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Seat } from '../../engine/game';
  import { ownChance } from '../../engine/own-chance';
  import { readDice, writeDice } from '../../equipment/dice';
  import TextField from '../../widgets/TextField.svelte';
  import { getDesk } from './desk.svelte';
  import { storyDiceProblem } from './legal';
  import Listeners from './Listeners.svelte';
  import { LIMITS, type Move } from './moves';
  import { rollInSecret } from './secret-roll';

  const { send }: { send: (move: Move, clear: () => void) => void } = $props();
  const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

  const desk = getDesk();
  const { sent, drafts, text } = $derived(desk.props);
  const typed = $derived(drafts.get('dice'));
  const request = $derived(readDice(typed));
  const problem = $derived('problem' in request ? request.problem : storyDiceProblem(request.dice));
  const secret = $derived(drafts.get('secret') !== '');
  let witnesses: Seat[] = $state([]);

  function addDie(sides: number): void {
    const { dice, purpose } = 'dice' in request ? request : { dice: undefined, purpose: '' };
    const count = dice?.sides === sides ? dice.count + 1 : 1;
    drafts.set('dice', `${writeDice({ bonus: 0, rolls: 1, ...dice, count, sides })} ${purpose}`.trim());
  }

  function roll(_: string, clear: () => void): void {
    if ('problem' in request) return;
    const { dice, purpose } = request;
    if (secret)
      send({ type: 'secret', note: desk.noteTo(witnesses, rollInSecret(dice, purpose, ownChance())) }, clear);
    else send({ type: 'roll', dice, purpose }, clear);
  }
</script>

<div class="dice" role="group" aria-label={text.dice.usual}>
  {#each USUAL_SIDES as sides (sides)}
    <button class="button quiet" onclick={() => addDie(sides)}>d{sides}</button>
  {/each}
  <button
    class="button {secret ? 'primary' : 'quiet'}"
    aria-label={text.dice.secret}
    aria-pressed={secret}
    onclick={() => drafts.set('secret', secret ? '' : 'on')}
  >
    <EyeOff size={20} />
  </button>
</div>
{#if secret}<Listeners label={text.dice.witnesses} bind:chosen={witnesses} />{/if}
<TextField
  {drafts}
  name="dice"
  label={text.dice.label}
  placeholder={text.dice.placeholder}
  limit={LIMITS.purpose}
  verbatim
  problem={typed.trim() && problem ? text.refusals[problem]('') : undefined}
  action={sent ? text.pen.sending : secret ? text.dice.rollInSecret : text.dice.roll}
  onsend={roll}
/>

<style>
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .button {
    flex: 1 0 auto;
    padding: 0;
    min-width: 40px;
    font-size: 0.9375em;
  }
</style>
