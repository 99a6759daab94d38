<!-- @component Asks how many want to play, and for how long. It shows `party`, and moves only when that does. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Users from '@lucide/svelte/icons/users';
  import { homeText } from '../text/chosen';
  import AmountField from './AmountField.svelte';
  import { TIME_LIMITS, type Party } from './fitting';

  const { party, onchange }: { party: Party; onchange: (change: Party) => void } = $props();
  const text = homeText.choosing;
  const GROUP_SIZES = Array.from({ length: 28 }, (_, place) => place + 1);
</script>

<div>
  <AmountField
    label={text.people}
    Icon={Users}
    amounts={GROUP_SIZES}
    amount={party.people}
    nameOf={text.sized}
    onchange={(people?: number) => onchange({ people })}
  />
  <AmountField
    label={text.time}
    Icon={Clock}
    amounts={TIME_LIMITS}
    amount={party.minutes}
    nameOf={homeText.minutes}
    onchange={(minutes?: number) => onchange({ minutes })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: 8px;
  }
</style>
