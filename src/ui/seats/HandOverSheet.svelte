<script lang="ts">
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { seatsText } from '../text';

  const { name, device, onclose }: { name: string; device: string; onclose: () => void } = $props();
  const text = seatsText.handOver;
  const room = getRoom();
  const { lobby, kit, match, me } = $derived(room.state);

  const plays = (key: string): boolean =>
    match
      ? match.seats.some((seat) => seat.device === key && seat.control !== 'left')
      : lobby.people.some((person) => person.device === key && person.seated);
  const exposesCards = $derived(kit.rules.dealing !== undefined && !plays(me) && plays(device));
</script>

<ConfirmSheet
  question={text.question(name)}
  detail={exposesCards ? `${text.detail} ${text.warning}` : text.detail}
  action={text.action}
  onconfirm={() => room.attempt(room.session.handOver(device))}
  {onclose}
/>
