import { sameBytes, toHex } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import { verify } from '../../crypto/signing';
import type { Seat } from '../game';
import { at } from '../lists';
import type { Stakes } from '../stakes';
import { Chain, type Hand } from './chains';
import { readClaim, type Claim, type ClaimOf } from './claims';
import type { Enclosure, LoggedNote } from './enclosures';
import { entryHash, entryStatement, isBusiness, isStep, readEntry } from './entries';
import type { Draft, DraftOf, Entry, Start, Step } from './entries';
import { Minutes, type Business, type Decree } from './minutes';
import { Roster } from './roster';
import { Round } from './round';
import { vetCards, vetSignatures } from './signatures';
import type { Ending } from './schemas';
import type { Reign } from './terms';
import { Breach, insist } from './verdict';

/** An accepted entry, with what the ledger knew at that point and a replay will need. */
export interface Line extends Entry {
  signed: Signed;
  hash: Uint8Array;
  /** As it stood before the entry. */
  roster: Roster;
  claim?: Claim;
  hand?: Hand;
  round?: Round;
  /** A commit that replaces an earlier one of its seat. */
  replaces?: boolean;
  /** The step is the first of a chain that has no nonce from these guests, though it should. */
  leftOut?: string[];
}

/** The entries that move play on, for which a dispute must be settled first. */
const PLAY: Draft['type'][] = ['begin', 'move', 'bot', 'timeout', 'commit', 'close', 'resolve'];

function claimOf<Kind extends Claim['kind']>({ claim }: Line, kind: Kind): ClaimOf<Kind> {
  if (claim?.kind !== kind) throw new Breach('forgedMove', claim?.seat);
  return claim as ClaimOf<Kind>;
}

/**
 * A match's log, with every check that needs neither the game nor a secret: signatures, the hash chain,
 * counters, links, terms and sealed rounds. Every device runs these as entries arrive.
 */
export class Ledger {
  readonly id: string;
  readonly lines: Line[];
  roster: Roster;
  reign: Reign;
  readonly minutes: Minutes;
  /** The entries that began a term, after the first. */
  readonly terms: Line[] = [];
  /** The entries by which the office or a seat passed to someone else. */
  readonly changes: Line[] = [];
  chain: Chain | undefined;
  /** The dealt hand that is in play. */
  hand: Hand | undefined;
  /** The latest shares of the link of the hand that is in play or about to be dealt. */
  escrow: { author: string; shares: DraftOf<'escrow'>['shares'] } | undefined;
  readonly rounds = new Map<string, Round>();
  readonly notes = new Map<string, LoggedNote>();
  /** By seat: the index of its last move that was not sealed. */
  readonly movedAt = new Map<Seat, number>();
  roundsResolved = 0;
  handsOpened = 0;
  /** The index of the last entry that ran game code, or 0 before the first. */
  lastStep = 0;
  /** The latest entry that paused or resumed play, and the latest by which a player left. */
  lastPause: Line | undefined;
  lastLeave: Line | undefined;
  abandoned = false;
  /** Set if it was a motion that had the match abandoned. */
  ending: Ending | undefined;
  private readonly counters = new Map<Seat, number>();
  private readonly seatedAt = new Map<Seat, number>();

  private constructor(
    readonly start: Start,
    first: Omit<Line, 'roster'>,
  ) {
    this.id = toHex(first.hash);
    this.roster = Roster.from(start);
    this.reign = start.reign;
    this.minutes = new Minutes(start);
    this.lines = [{ ...first, roster: this.roster }];
  }

  static async from(signed: Signed): Promise<Ledger> {
    const entry = readEntry(signed);
    if (entry?.says.type !== 'start' || entry.index !== 0) throw new Breach('malformed');
    if (!(await verify(entry.says.referee, entryStatement('', signed.body), signed.signature))) {
      throw new Breach('badSignature');
    }
    await vetCards(entry.says.cards);
    return new Ledger(entry.says, { ...entry, signed, hash: entryHash(signed) });
  }

  get head(): Line {
    return at(this.lines, this.lines.length - 1);
  }

  get stakes(): Stakes {
    return this.minutes.stakes;
  }

  get disputed(): boolean {
    return !!this.minutes.motion?.dispute;
  }

  /** By the referee, or for a dispute. */
  get paused(): boolean {
    return this.disputed || (this.lastPause?.says.type === 'pause' && this.lastPause.says.paused);
  }

  get awaitsReplacement(): boolean {
    const says = this.lastPause?.says;
    return says?.type === 'pause' && says.paused && !!says.vacancy;
  }

  counter(seat: Seat): number {
    return this.counters.get(seat) ?? 0;
  }

  round(prompt: string): Round {
    return this.rounds.get(prompt) ?? new Round(this.id, prompt);
  }

  /** Whether a claim was made on this log, in this term, by the seat's present holder. */
  isCurrent({ seat, saw: [index, hash] }: Claim): boolean {
    const since = Math.max(this.terms.at(-1)?.index ?? 0, this.seatedAt.get(seat) ?? 0);
    const seen = this.lines[index];
    return index >= since && !!seen && sameBytes(seen.hash, hash);
  }

  /** Whether enough of the guests who play have a part in the chain: all at first, and later any one. */
  get mixed(): boolean {
    const { chain, hand, roster } = this;
    if (hand) return true;
    if (!chain) return false;
    // Dice do not wait for the absent, who are then named.
    if (!chain.takesNonces || chain.draft.stir || roster.playingGuests.length === 0) return true;
    return this.lastStep === 0
      ? roster.playingGuests.every((guest) => chain.nonces.has(guest))
      : chain.nonces.size > 0;
  }

  /**
   * Adds the next entry, or throws a `Breach` and changes nothing. `trusted` skips the signatures, for
   * entries that this device has checked before. Calls must not overlap.
   */
  async append(signed: Signed, trusted = false): Promise<Line> {
    if (!trusted) await vetSignatures(this, signed);
    const entry = readEntry(signed);
    if (!entry) throw new Breach('malformed');
    if (entry.index !== this.lines.length) throw new Breach('brokenChain');
    if (!entry.previous || !sameBytes(entry.previous, this.head.hash)) throw new Breach('differentLogs');
    insist(!this.abandoned && !(this.disputed && PLAY.includes(entry.says.type)));

    const line: Line = { ...entry, signed, hash: entryHash(signed), roster: this.roster };
    if ('claim' in entry.says) line.claim = this.vetClaim(entry.says.claim);
    if (isStep(entry.says)) this.takeStep(entry.says, line);
    else if (isBusiness(entry.says)) this.takeBusiness(entry.says, line);
    else this.takeRecord(entry.says, line);

    if (line.claim) this.counters.set(line.claim.seat, line.claim.counter);
    this.lines.push(line);
    return line;
  }

  private vetClaim(signed: Signed): Claim {
    const claim = readClaim(signed);
    if (!claim) throw new Breach('forgedMove');
    const { seat, counter, saw } = claim;
    insist(this.roster.sitter(seat).control !== 'left', seat);
    const seen = this.lines[saw[0]];
    if (seen && !sameBytes(seen.hash, saw[1])) throw new Breach('differentLogs', seat);
    if (counter <= this.counter(seat) || !this.isCurrent(claim)) throw new Breach('reorderedMove', seat);
    return claim;
  }

  private takeStep(step: Step, line: Line): void {
    const hand = this.handFor(step);
    switch (step.type) {
      case 'move': {
        const { seat, enclosure } = claimOf(line, 'move');
        this.takeMove(seat, this.roster.sitter(seat).device ?? '', enclosure, line);
        break;
      }
      case 'bot':
        if (!this.roster.automatic.includes(step.seat)) throw new Breach('forgedMove', step.seat);
        this.takeMove(step.seat, this.roster.referee, step.enclosure, line);
        break;
      case 'timeout':
        if (this.start.pace === 'none') throw new Breach('falseTimeout', step.seat);
        this.movedAt.set(step.seat, line.index);
        break;
      case 'leave': {
        const { seat } = claimOf(line, 'leave');
        insist(!this.roster.sitter(seat).owner, seat);
        this.roster = this.roster.controlled(seat, ['player', 'covered', 'autoplay'], 'left');
        this.lastLeave = line;
        break;
      }
      case 'join':
        if (this.stakes.duel) throw new Breach('duelJoined');
        this.reseat(this.roster.afterJoin(step), step.seat, line);
        break;
      case 'resolve':
        line.round = this.round(step.prompt);
        insist(line.round.closed);
        this.rounds.delete(step.prompt);
        this.roundsResolved++;
        break;
    }
    const { nonces, takesNonces } = hand.chain;
    if (takesNonces && (this.lastStep === 0 || nonces.size === 0)) {
      line.leftOut = line.roster.guests.filter((guest) => !nonces.has(guest));
    }
    hand.chain.take(hand);
    line.hand = this.hand = hand;
    this.lastStep = line.index;
    if (step.link) this.openHand(step.link);
  }

  private takeMove(seat: Seat, author: string, enclosure: Enclosure | undefined, { index }: Line): void {
    const note = enclosure?.note;
    if (note && this.notes.has(note.id)) throw new Breach('illegalMove', seat);
    if (note) this.notes.set(note.id, { ...note, author });
    this.movedAt.set(seat, index);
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

  private openHand(link: Uint8Array): void {
    insist(this.hand);
    this.hand.chain.open(this.hand, link);
    this.hand = this.escrow = undefined;
    this.handsOpened++;
  }

  private takeBusiness(says: Decree | DraftOf<'petition'>, line: Line): void {
    const petitionOf = ({ petition, seat }: ClaimOf<'petition'>): Business => ({ ...petition, from: seat });
    const business = says.type === 'petition' ? petitionOf(claimOf(line, 'petition')) : says;
    const moment = { ...line, lastStep: this.lastStep };
    if (this.minutes.refusal(business, moment)) throw new Breach('falseRuling', line.claim?.seat);
    this.minutes.take(business, moment, line.hash);
  }

  /** Takes an entry that runs no game code. */
  private takeRecord(record: Exclude<Draft, Step | Decree | DraftOf<'petition'>>, line: Line): void {
    const { roster } = this;
    switch (record.type) {
      case 'start':
        throw new Breach('outOfOrder');
      case 'term': {
        this.takeTerm(record.referee, line);
        return;
      }
      case 'chain':
        // Starting afresh with the nonces in hand would let the referee choose among deals.
        if (
          this.chain &&
          !this.chain.spent &&
          !(record.stir && !this.chain.takesNonces && !this.start.dealt)
        ) {
          throw new Breach('stackedDeck');
        }
        this.chain = new Chain(record, line.hash, roster.referee);
        return;
      case 'nonce':
        insist(this.chain?.takesNonces);
        if (!roster.guests.includes(record.device) || this.chain.nonces.has(record.device)) {
          throw new Breach('stackedDeck');
        }
        this.chain.nonces.set(record.device, record.nonce);
        return;
      case 'escrow':
        this.escrow = { author: roster.referee, shares: record.shares };
        return;
      case 'open': {
        this.openHand(record.link);
        return;
      }
      case 'abandon':
        if (record.ending && !this.minutes.allowsEnding(record.ending, roster))
          throw new Breach('falseRuling');
        if (record.link) this.openHand(record.link);
        this.abandoned = true;
        this.ending = record.ending;
        return;
      case 'pause':
        this.lastPause = line;
        return;
      case 'cover':
        this.roster = record.covered
          ? roster.controlled(record.seat, ['player'], 'covered')
          : roster.controlled(record.seat, ['covered'], 'player');
        return;
      case 'autoplay': {
        const { seat, on } = claimOf(line, 'autoplay');
        this.roster = roster.controlled(seat, ['player', 'covered', 'autoplay'], on ? 'autoplay' : 'player');
        return;
      }
      case 'sit': {
        if (this.stakes.duel && !roster.staysWithPlayer(record)) throw new Breach('duelJoined', record.seat);
        this.reseat(roster.afterSit(record), record.seat, line);
        return;
      }
      case 'return': {
        this.reseat(roster.afterReturn(record.seat), record.seat, line);
        return;
      }
      default:
        this.takeSealed(record, line);
    }
  }

  private takeTerm(referee: string, line: Line): void {
    this.reign = { term: this.reign.term + 1, seat: at(this.roster.seatsOf(referee), 0) };
    this.roster = this.roster.refereedBy(referee);
    this.chain = undefined;
    if (!this.hand) this.escrow = undefined;
    // The new referee may be one of those to whom the openings were boxed.
    for (const { prompt, closed } of this.rounds.values()) if (!closed) this.rounds.delete(prompt);
    this.terms.push(line);
    this.changes.push(line);
  }

  private reseat(roster: Roster, seat: Seat, line: Line): void {
    this.roster = roster;
    this.seatedAt.set(seat, line.index);
    for (const round of this.rounds.values()) round.release(seat);
    this.changes.push(line);
  }

  private takeSealed(record: DraftOf<'commit' | 'close' | 'reveal' | 'unseal'>, line: Line): void {
    const { roster } = this;
    const round = this.round('prompt' in record ? record.prompt : claimOf(line, record.type).prompt);
    if (record.type === 'commit') line.replaces = round.commit(claimOf(line, 'commit'));
    else if (record.type === 'reveal') round.reveal(claimOf(line, 'reveal'), record.opening);
    else if (record.type === 'unseal') round.unseal(record.seat, record.opening);
    else round.close(record, line, roster);
    this.rounds.set(round.prompt, round);
    line.round = round;
  }
}
