<!-- @component Autoplay for each of this device's seats, and an offer to play for each of its watchers. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Hand from '@lucide/svelte/icons/hand';
  import type { MatchState } from '../../session/state';
  import Switch from '../parts/Switch.svelte';
  import { getRoom } from '../table/room.svelte';
  import { playText, seatsText } from '../text';

  const { match }: { match: MatchState } = $props();
  const { autoplay, offer } = seatsText;
  const room = getRoom();
  const { kit, me } = $derived(room.state);
  const barred = $derived(kit.rules.barsAutoplay?.(match.options) ?? false);
  const shared = $derived(room.locals.length > 1);
  const offerLabel = $derived(kit.rules.admits ? offer.joinLabel : offer.label);
</script>

{#each match.seats as { mine, control, name }, seat (seat)}
  {#if mine && (control === 'autoplay' || (control === 'player' && !barred))}
    <Switch
      Icon={Bot}
      label={shared ? autoplay.labelFor(name) : autoplay.label}
      hint={autoplay.hint}
      checked={control === 'autoplay'}
      onchange={(on: boolean) => room.attempt(room.session.autoplay(seat, on))}
    />
  {/if}
{/each}
{#each room.watchers.filter(({ device }) => device === me && !match.stakes.duel) as { id, name, willing } (id)}
  <Switch
    Icon={Hand}
    label={shared ? playText.status.addressed(name, offerLabel) : offerLabel}
    hint={kit.rules.admits ? offer.joinHint : offer.hint}
    checked={willing ?? false}
    onchange={(on: boolean) => room.edit({ type: 'offer', person: id, willing: on })}
  />
{/each}
