import { encode } from '../../../src/crypto/encoding';
import { composeLetter } from '../../../src/session/letters/letter';
import { threadsOf } from '../../../src/session/letters/threads';

export const heard = (phone) => phone.state.chat.map(({ from, text }) => `${from.name}: ${text}`);
export const enter = (phone, text, titles = []) => phone.table.enter(phone.person, text, [], titles);
export const waitingAt = (phone) => phone.state.chat.filter(({ waiting }) => waiting).map(({ text }) => text);

/** Each of a reader's threads, by who else is in it, with its unread count. */
export function unreadAt({ state, person }, reader = person) {
  return threadsOf(state.chat, state.readMarks, reader).map(
    ({ others, unread }) => `${others.map(({ name }) => name).join('+') || 'Everyone'} ${unread}`,
  );
}

export const storedBy = ({ store }) => Buffer.from(encode([...store.records]));

const partyOf = ({ person, name, device: { identity } }) => ({
  id: person,
  name,
  key: identity.key,
  boxKey: identity.boxKey,
});

export async function signLetter({ device, state }, body) {
  return { body, signature: await device.identity.sign(['chat', state.code, body]) };
}

/** A well-signed letter that has been through none of its device's own checks. */
export function letterFrom(author, recipients, text, claims = {}) {
  const { identity, clock } = author.device;
  const from = { ...partyOf(author), ...claims };
  return signLetter(author, composeLetter(identity, from, recipients.map(partyOf), text, clock.now()));
}

export const sendToHost = (guest, message) => guest.table.room.role.uplink.send({ type: 'chat', ...message });
export const sendToGuest = (host, guest, letters) =>
  host.table.room.role.visitors.send(guest.state.me, { type: 'chat', letters });
