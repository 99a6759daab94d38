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
  const switchable = $derived(
    match.seats.flatMap(({ mine, control, name }, seat) =>
      mine && (control === 'autoplay' || (control === 'player' && !barred)) ? { seat, control, name } : [],
    ),
  );
  const shared = $derived(room.locals.length > 1);
  const offerLabel = $derived(kit.rules.admits ? offer.joinLabel : offer.label);
</script>

{#each switchable as { seat, control, name } (seat)}
  <Switch
    Icon={Bot}
    label={shared ? autoplay.labelFor(name) : autoplay.label}
    hint={seat === switchable[0]?.seat ? autoplay.hint : ''}
    checked={control === 'autoplay'}
    onchange={(on: boolean) => room.attempt(room.session.autoplay(seat, on))}
  />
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
