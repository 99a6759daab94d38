import { sameBytes, toHex } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import { verify } from '../../crypto/signing';
import type { Seat } from '../game';
import { at } from '../lists';
import { Chain, type Hand } from './chains';
import { claimStatement, readClaim, type Claim, type ClaimOf } from './claims';
import { entryHash, entryStatement, isStep, readEntry } from './entries';
import type { Draft, DraftOf, Entry, Start, Step } from './entries';
import { Roster } from './roster';
import { Round } from './round';
import { Breach } from './verdict';

/** An accepted entry, with what the ledger knew at that point and a replay will need. */
export interface Line extends Entry {
  signed: Signed;
  hash: Uint8Array;
  /** As it stood before the entry. */
  roster: Roster;
  claim?: Claim;
  hand?: Hand;
  round?: Round;
}

function insist(condition: unknown, seat?: Seat): asserts condition {
  if (!condition) throw new Breach('outOfOrder', seat);
}

function claimOf<Kind extends Claim['kind']>({ claim }: Line, kind: Kind): ClaimOf<Kind> {
  if (claim?.kind !== kind) throw new Breach('forgedMove', claim?.seat);
  return claim as ClaimOf<Kind>;
}

/**
 * A match's log, with every check that needs neither the game nor a secret: signatures, the hash chain,
 * counters, links and sealed rounds. Every device runs these as entries arrive.
 */
export class Ledger {
  readonly id: string;
  readonly lines: Line[];
  roster: Roster;
  chain: Chain | undefined;
  /** The dealt hand that is in play. */
  hand: Hand | undefined;
  readonly rounds = new Map<string, Round>();
  roundsResolved = 0;
  handsOpened = 0;
  /** The index of the last entry that ran game code, or 0 before the first. */
  lastStep = 0;
  paused = false;
  /** When play last went on after a pause, by the referee's clock. */
  resumedAt = 0;
  abandoned = false;
  private readonly counters = new Map<Seat, number>();

  private constructor(
    readonly start: Start,
    first: Omit<Line, 'roster'>,
  ) {
    this.id = toHex(first.hash);
    this.roster = Roster.from(start);
    this.lines = [{ ...first, roster: this.roster }];
  }

  static async from(signed: Signed): Promise<Ledger> {
    const entry = readEntry(signed);
    if (entry?.says.type !== 'start' || entry.index !== 0) throw new Breach('malformed');
    if (!(await verify(entry.says.referee, entryStatement('', signed.body), signed.signature))) {
      throw new Breach('badSignature');
    }
    return new Ledger(entry.says, { ...entry, signed, hash: entryHash(signed) });
  }

  get head(): Line {
    return at(this.lines, this.lines.length - 1);
  }

  counter(seat: Seat): number {
    return this.counters.get(seat) ?? 0;
  }

  round(prompt: string): Round {
    return this.rounds.get(prompt) ?? new Round(this.id, prompt);
  }

  /** Whether enough guests have a part in the chain: all for the first, and later any one who is awake. */
  get mixed(): boolean {
    const { chain, roster } = this;
    if (!chain) return false;
    if (!chain.takesNonces || roster.guests.length === 0) return true;
    return this.lastStep === 0
      ? roster.guests.every((guest) => chain.nonces.has(guest))
      : chain.nonces.size > 0;
  }

  isRefereeSigned(signed: Signed): Promise<boolean> {
    return verify(this.roster.referee, entryStatement(this.id, signed.body), signed.signature);
  }

  /** Whether a claim comes from the key that holds its seat. */
  async isSeatSigned(signed: Signed, seat: Seat): Promise<boolean> {
    const device = this.roster.sitters[seat]?.device;
    return !!device && verify(device, claimStatement(this.id, signed.body), signed.signature);
  }

  /**
   * Adds the next entry, or throws a `Breach` and changes nothing. `trusted` skips the signatures, for
   * entries that this device has checked before. Calls must not overlap.
   */
  async append(signed: Signed, trusted = false): Promise<Line> {
    if (!trusted && !(await this.isRefereeSigned(signed))) throw new Breach('badSignature');
    const entry = readEntry(signed);
    if (!entry) throw new Breach('malformed');
    if (entry.index !== this.lines.length) throw new Breach('brokenChain');
    if (!entry.previous || !sameBytes(entry.previous, this.head.hash)) throw new Breach('differentLogs');
    insist(!this.abandoned);

    const line: Line = { ...entry, signed, hash: entryHash(signed), roster: this.roster };
    if ('claim' in entry.says) line.claim = await this.vetClaim(entry.says.claim, trusted);
    if (entry.says.type === 'nonce' && !trusted) await this.vetNonce(entry.says);
    if (isStep(entry.says)) this.takeStep(entry.says, line);
    else this.takeNote(entry.says, line);

    if (line.claim) this.counters.set(line.claim.seat, line.claim.counter);
    this.lines.push(line);
    return line;
  }

  private async vetClaim(signed: Signed, trusted: boolean): Promise<Claim> {
    const claim = readClaim(signed);
    if (!claim) throw new Breach('forgedMove');
    const { seat, counter, saw } = claim;
    if (!trusted && !(await this.isSeatSigned(signed, seat))) throw new Breach('forgedMove', seat);
    insist(this.roster.sitter(seat).control !== 'left', seat);
    if (counter <= this.counter(seat)) throw new Breach('reorderedMove', seat);
    const seen = this.lines[saw[0]];
    if (!seen) throw new Breach('reorderedMove', seat);
    if (!sameBytes(seen.hash, saw[1])) throw new Breach('differentLogs', seat);
    return claim;
  }

  private async vetNonce({ device, nonce, signature }: DraftOf<'nonce'>): Promise<void> {
    insist(this.chain);
    if (!(await verify(device, this.chain.nonceStatement(nonce), signature))) throw new Breach('stackedDeck');
  }

  private takeStep(step: Step, line: Line): void {
    const hand = this.handFor(step);
    switch (step.type) {
      case 'move':
        claimOf(line, 'move');
        break;
      case 'bot':
        if (!this.roster.automatic.includes(step.seat)) throw new Breach('forgedMove', step.seat);
        break;
      case 'timeout':
        if (this.start.pace === 'none') throw new Breach('falseTimeout', step.seat);
        break;
      case 'leave':
        this.roster = this.roster.with(claimOf(line, 'leave').seat, { control: 'left' });
        break;
      case 'resolve':
        line.round = this.round(step.prompt);
        insist(line.round.closed);
        this.rounds.delete(step.prompt);
        this.roundsResolved++;
        break;
    }
    hand.chain.take(hand);
    line.hand = this.hand = hand;
    this.lastStep = line.index;
    if (step.link) this.openHand(step.link);
  }

  /** The hand that a step belongs to: the one in play, or else the next of the chain. */
  private handFor(step: Step): Hand {
    const { dealt } = this.start;
    const begins = step.type === 'begin';
    insist(dealt ? !step.link && begins === !this.hand : step.link && begins === (this.lastStep === 0));
    if (this.hand) return this.hand;
    insist(this.chain && !this.chain.spent);
    if (!this.mixed) throw new Breach('missingNonce');
    if (step.link && !this.chain.isNextLink(step.link)) throw new Breach('stackedDeck');
    return this.chain.nextHand();
  }

  private openHand(link: Uint8Array | undefined): void {
    insist(this.hand && link);
    this.hand.chain.open(this.hand, link);
    this.hand = undefined;
    this.handsOpened++;
  }

  /** Takes an entry that runs no game code. */
  private takeNote(note: Exclude<Draft, Step>, line: Line): void {
    switch (note.type) {
      case 'start':
        throw new Breach('outOfOrder');
      case 'chain':
        // Starting afresh with the nonces in hand would let the referee choose among deals.
        if (this.chain && !this.chain.spent) throw new Breach('stackedDeck');
        this.chain = new Chain(note, line.hash, this.roster.referee);
        return;
      case 'nonce':
        insist(this.chain?.takesNonces);
        if (!this.roster.guests.includes(note.device) || this.chain.nonces.has(note.device)) {
          throw new Breach('stackedDeck');
        }
        this.chain.nonces.set(note.device, note.nonce);
        return;
      case 'open':
        this.openHand(note.link);
        return;
      case 'abandon':
        if (this.hand) this.openHand(note.link);
        this.abandoned = true;
        return;
      case 'pause':
        this.paused = note.paused;
        if (!note.paused) this.resumedAt = line.time;
        return;
      case 'cover':
        insist(this.roster.sitter(note.seat).control === (note.covered ? 'player' : 'covered'), note.seat);
        this.roster = this.roster.with(note.seat, { control: note.covered ? 'covered' : 'player' });
        return;
      default:
        this.takeSealed(note, line);
    }
  }

  private takeSealed(note: DraftOf<'commit' | 'close' | 'reveal'>, line: Line): void {
    const round = this.round(note.type === 'close' ? note.prompt : claimOf(line, note.type).prompt);
    if (note.type === 'commit') round.commit(claimOf(line, 'commit'));
    else if (note.type === 'reveal') round.reveal(claimOf(line, 'reveal'), note.opening);
    else round.close(note, line, this.roster.seatsOf(this.roster.referee), this.roster.automatic);
    this.rounds.set(round.prompt, round);
    line.round = round;
  }
}
