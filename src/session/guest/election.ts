import { sameBytes, toHex } from '../../crypto/bytes';
import { quorum, voteStatement } from '../../engine/log/terms';
import type { Errand } from '../link/errands';
import { BEAT } from '../link/heartbeat';
import type { MatchCopy } from '../match/copy';
import { writeEntry } from '../match/scribe';
import type { Room } from '../room';
import type { Vacancy } from '../state';
import type { Uplink } from './uplink';

/** The host's silence after which a guest can be found, looks for the others, and votes. */
const LISTEN_AFTER = 3000;
const DIAL_AFTER = 6000;
export const VOTE_AFTER = 10_000;
/** By now an election that could come about has done so. */
const GIVE_UP_AFTER = 15_000;
/** When a broker comes back, the host may need as long as this to be found again. */
const BROKER_STEADY = 5000;
/** How many are dialled at first, which spares a big table. One more is added each beat while none answers. */
const CANDIDATES_AT_ONCE = 3;

/** A guest's part in replacing a silent referee: it votes for the first device in seat order that it can reach. */
export class Election {
  private consented = false;
  private reach = CANDIDATES_AT_ONCE;
  private brokerUpFor = 0;

  constructor(
    private readonly room: Room,
    private readonly uplink: Uplink,
  ) {}

  /** A referee who has since handed the table over listens too, since it may alone hold the end of the match. */
  get listening(): boolean {
    const refereed = this.room.copy?.ledger.roster.referee === this.room.me;
    return refereed ? this.isSilentFor(LISTEN_AFTER) : this.copyAfter(LISTEN_AFTER) !== undefined;
  }

  /**
   * If no election comes about, this device's idea of who is at the table may be out of date, or someone may
   * hold the end of the match. It then asks everyone, and so does a watcher.
   */
  get addresses(): string[] {
    const { copy, me, exchange, running } = this.room;
    const voter = this.copyAfter(DIAL_AFTER);
    const stuck = running && this.isSilentFor(GIVE_UP_AFTER);
    const everyone = stuck && copy ? copy.ledger.roster.cards.map(({ key }) => key) : [];
    const devices = new Set([...(voter ? this.candidates(voter) : []), ...everyone]);
    devices.delete(me);
    return [...devices].slice(0, this.reach).map((device) => exchange.addresses.of(device));
  }

  get vacancy(): Vacancy | undefined {
    const copy = this.copyAfter(VOTE_AFTER);
    if (!copy || copy.settled) return undefined;
    const { roster, hand } = copy.ledger;
    const electable = roster.guests.length >= quorum(roster);
    return {
      asksConsent: electable && this.needsConsent(copy),
      mayTakeOver: !hand && (!electable || this.uplink.silentFor >= GIVE_UP_AFTER),
    };
  }

  consent(): void {
    this.consented = true;
  }

  beat(): void {
    const status = this.room.exchange.ownDoor?.status;
    this.brokerUpFor = status === 'open' || status === 'taken' ? this.brokerUpFor + BEAT : 0;
    const copy = this.copyAfter(DIAL_AFTER);
    if (!this.isSilentFor(DIAL_AFTER)) [this.reach, this.consented] = [CANDIDATES_AT_ONCE, false];
    else if (this.isSilentFor(GIVE_UP_AFTER) ? this.room.running : copy && !this.choice(copy)) this.reach++;
  }

  async followUp(): Promise<void> {
    const copy = this.copyAfter(VOTE_AFTER);
    if (!copy || copy.settled || this.needsConsent(copy) || this.brokerUpFor < BROKER_STEADY) return;
    const choice = this.choice(copy);
    if (choice) await this.vote(copy, choice);
    // Some may reach this device and not its own choice, so in the end it takes their votes.
    if (!choice || this.uplink.silentFor >= GIVE_UP_AFTER) await this.stand(copy);
  }

  async takeOver(): Promise<boolean> {
    const { copy, device, me } = this.room;
    if (!copy || !this.vacancy?.mayTakeOver) return false;
    await writeEntry(device, copy, { type: 'term', referee: me, basis: { kind: 'takeover' } });
    return true;
  }

  /** The match, if this device has a seat in it and the host has been silent for so long. */
  private copyAfter(silence: number): MatchCopy | undefined {
    const { copy, me } = this.room;
    return this.isSilentFor(silence) && copy?.ledger.roster.guests.includes(me) ? copy : undefined;
  }

  private isSilentFor(silence: number): boolean {
    const { silentFor, turnedAway, live } = this.uplink;
    return silentFor >= silence && !live && !turnedAway;
  }

  private needsConsent({ ledger: { roster } }: MatchCopy): boolean {
    return !this.consented && roster.seatsOf(roster.referee).length === 0;
  }

  /** The devices that come before this one. If nobody can dial it, all the others do. */
  private candidates({ ledger: { roster } }: MatchCopy): string[] {
    const { me, exchange } = this.room;
    if (exchange.ownDoor?.status === 'taken') return roster.guests.filter((guest) => guest !== me);
    return roster.guests.slice(0, roster.guests.indexOf(me));
  }

  private choice(copy: MatchCopy): Errand | undefined {
    const reached = this.room.exchange.errands.live.filter(
      ({ channel, theirs }) => channel.side === 'caller' && theirs?.match === copy.id,
    );
    return this.candidates(copy)
      .map((candidate) => reached.find(({ key }) => key === candidate))
      .find(Boolean);
  }

  /** The errand brings the two logs level first, so the winner has all that any of its voters had. */
  private async vote({ ledger }: MatchCopy, { key, channel, theirs, done }: Errand): Promise<void> {
    const head = ledger.head.hash;
    if (!theirs || !sameBytes(theirs.head, head) || done.voted === toHex(head)) return;
    done.voted = toHex(head);
    channel.send({
      type: 'vote',
      head,
      signature: await this.room.device.identity.sign(voteStatement(head, key)),
    });
  }

  private async stand(copy: MatchCopy): Promise<void> {
    const { device, me, exchange } = this.room;
    const { roster, head } = copy.ledger;
    const signatures = new Map<string, Uint8Array>();
    for (const { key, vote } of exchange.errands.live) {
      if (vote && sameBytes(vote.head, head.hash) && roster.guests.includes(key))
        signatures.set(key, vote.signature);
    }
    if (signatures.size + 1 < quorum(roster)) return;
    const votes = [...signatures].map(([voter, signature]) => ({ device: voter, signature }));
    await writeEntry(device, copy, { type: 'term', referee: me, basis: { kind: 'votes', votes } });
  }
}
