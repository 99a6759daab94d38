import type { Identity } from '../../crypto/identity';
import { splitInTwos } from '../../crypto/shares';
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Parcel } from '../../engine/log/enclosures';
import type { Ledger } from '../../engine/log/ledger';
import type { Roster } from '../../engine/log/roster';
import type { Round } from '../../engine/log/round';
import { MAX_SPARE_BYTES, MAX_SPARES } from '../link/limits';

export function parcelFor(me: Identity, roster: Roster, device: string, content: Uint8Array): Parcel[] {
  const card = roster.card(device);
  return card ? [{ device, box: me.box(card.boxKey, content) }] : [];
}

/** Opens a parcel that this device made or was sent. */
export function openParcel(
  me: Identity,
  roster: Roster,
  author: string,
  parcels: Parcel[],
): Uint8Array | undefined {
  const parcel = parcels.find(({ device }) => device === me.key || author === me.key);
  const other = roster.card(author === me.key ? parcel?.device : author);
  return parcel && other && me.unbox(other.boxKey, parcel.box);
}

/**
 * Boxes an opening for the next guests round the table, those who are playing first. A guest with no other
 * boxes it for itself, since its own copy is lost if a round that had ended is undone.
 */
export function sparesOf(me: Identity, roster: Roster, opening: Uint8Array): Parcel[] {
  const { guests, playingGuests } = roster;
  const place = guests.indexOf(me.key);
  if (place < 0) return [];
  const others = [...guests.slice(place + 1), ...guests.slice(0, place)];
  const keepers = [...new Set([...others.filter((guest) => playingGuests.includes(guest)), ...others])];
  return (keepers.length > 0 ? keepers.slice(0, MAX_SPARES) : [me.key])
    .flatMap((keeper) => parcelFor(me, roster, keeper, opening))
    .filter(({ box }) => box.length <= MAX_SPARE_BYTES);
}

export function openSpare(me: Identity, round: Round, seat: Seat): Uint8Array | undefined {
  if (!round.closed) return undefined;
  const { roster, spares } = round.closed;
  const parcels = spares.find((spare) => spare.seat === seat)?.parcels ?? [];
  const opening = openParcel(me, roster, roster.sitter(seat).device ?? '', parcels);
  return opening && round.opens(seat, opening) ? opening : undefined;
}

export async function sharesOf(me: Identity, roster: Roster, link: Uint8Array): Promise<Parcel[]> {
  const shares = await splitInTwos(link, roster.guests.length);
  return roster.guests.flatMap((guest, place) => parcelFor(me, roster, guest, at(shares, place)));
}

export function openShare(me: Identity, { roster, escrow }: Ledger): Uint8Array | undefined {
  return escrow && openParcel(me, roster, escrow.author, escrow.shares);
}
