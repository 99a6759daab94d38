import { encode } from '../../../src/crypto/encoding';
import { commitmentTo, newOpening, signClaim } from '../../../src/engine/log/claims';
import { entryHash, signEntry } from '../../../src/engine/log/entries';
import { currentLink } from '../../../src/session/match/scribe';
import type { Phone } from './phone';

/** A claim for a seat, signed by whichever phone is given. */
export async function forgeClaim(phone: Phone, { seat, prompt, move, kind = 'move', ...changes }) {
  const { ledger } = phone;
  const opening = newOpening(move);
  const claim = {
    kind,
    seat,
    prompt,
    counter: ledger.counter(seat) + 100,
    saw: [ledger.head.index, ledger.head.hash],
    commitment: commitmentTo(opening, ledger.id, seat, prompt),
    ...changes,
  };
  return { signed: await signClaim(phone.device.identity, ledger.id, claim), opening };
}

/** Has the host of a Hearts lobby take the next seat's cards at each deal. */
export function stackDeck(host: Phone) {
  bendRules(host, ({ dealing }) => ({
    dealing: {
      ...dealing,
      deal(state, table) {
        dealing.deal(state, table);
        [state.hands[0], state.hands[1]] = [state.hands[1], state.hands[0]];
      },
    },
  }));
}

/** Sends a request as a guest, past every check that its own device would make. */
export function smuggle(guest: Phone, request) {
  guest.table.role.uplink.send(request);
}

/** Takes over a host's key and links. Its honest code stops, and what its guests send is collected. */
export class CrookedReferee {
  readonly claims = [];
  head;

  constructor(private readonly host: Phone) {
    host.table.room.closed = true;
    this.head = host.ledger.head;
    for (const { channel } of this.visitors) {
      channel.onMessage = (request) => request.type === 'claim' && this.claims.push(request);
    }
  }

  private get visitors() {
    return this.host.table.role.visitors.all;
  }

  get link() {
    return currentLink(this.host.table.room.copy);
  }

  async write(says, { to = undefined, frame = undefined, after = this.head } = {}) {
    const { id } = this.host.ledger;
    const entry = { index: after.index + 1, previous: after.hash, time: this.host.device.clock.now(), says };
    const signed = await signEntry(this.host.device.identity, id, entry);
    this.head = { index: entry.index, hash: entryHash(signed) };
    for (const { key, channel } of this.visitors) {
      if (to && key !== to.state.me) continue;
      channel.send({ type: 'log', match: id, entries: [signed], frame: frame && encode(frame) });
    }
  }
}

/** Gives one phone other rules than the rest of the table has. */
export function bendRules(phone: Phone, bend) {
  const { kit } = phone.state;
  const bent = { ...kit, rules: { ...kit.rules, ...bend(kit.rules) } };
  phone.device.loadKit = async () => bent;
}
