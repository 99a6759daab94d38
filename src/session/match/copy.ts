import { sameBytes } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import type { Seat } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { Audit } from '../../engine/log/audit';
import { entryHash, readEntry } from '../../engine/log/entries';
import { frameDigest, frameOf, readFrame, viewersFor, type Frame } from '../../engine/log/frame';
import { Ledger } from '../../engine/log/ledger';
import { Breach } from '../../engine/log/verdict';
import { loadSummary, readRecord } from '../history';
import type { Device } from '../ports';
import { KEYS, notesSchema, type MatchSummary, type Notes } from '../records';
import { Outbox } from './outbox';
import { OwnLinks } from './own-links';
import { loadLog } from './stored-log';

/** One device's copy of a match: the log, its audit, what the device is shown, and their storage. */
export class MatchCopy {
  readonly audit: Audit;
  readonly outbox: Outbox;
  readonly links: OwnLinks;
  /** What this device's seats are shown. */
  frame: Frame | undefined;
  private sentFrame: Uint8Array | undefined;
  /** An entry that the referee signed and the ledger refused. It is stored last, as evidence. */
  private evidence: Signed | undefined;
  private storedEntries = 0;

  private constructor(
    private readonly device: Device,
    private readonly table: string,
    readonly ledger: Ledger,
    readonly kit: GameKit | undefined,
  ) {
    this.links = new OwnLinks(device.identity);
    this.audit = new Audit(ledger, kit, (hand) => this.links.linkOf(hand));
    this.outbox = new Outbox(device.identity, ledger);
  }

  /** Gives nothing unless the entry is a well-signed start. */
  static async from(device: Device, table: string, start: Signed): Promise<MatchCopy | undefined> {
    try {
      const ledger = await Ledger.from(start);
      return new MatchCopy(device, table, ledger, await device.loadKit(ledger.start.game));
    } catch (error) {
      if (error instanceof Breach) return undefined;
      throw error;
    }
  }

  static async load(device: Device, id: string): Promise<MatchCopy | undefined> {
    const summary = await loadSummary(device.store, id);
    if (!summary) return undefined;
    const [start, ...rest] = await loadLog(device.store, summary);
    const copy = start && (await MatchCopy.from(device, summary.table, start));
    await copy?.restore(summary, rest, await readRecord(device.store, notesSchema, KEYS.notes(id)));
    return copy;
  }

  get id(): string {
    return this.ledger.id;
  }

  get seats(): Seat[] {
    return this.ledger.roster.seatsOf(this.device.identity.key);
  }

  get refereedHere(): boolean {
    return this.ledger.roster.referee === this.device.identity.key;
  }

  /** Nothing more will be added to this copy. */
  get settled(): boolean {
    return this.audit.ended || this.audit.problem !== undefined || !this.audit.replay;
  }

  /** Takes entries from the referee. False means that they were not the referee's, or left a gap. */
  async receive(entries: Signed[], frame: Uint8Array | undefined): Promise<boolean> {
    const before = this.ledger.lines.length;
    let sound = true;
    for (const signed of entries) {
      if (this.audit.problem || !sound) break;
      sound = await this.receiveEntry(signed);
    }
    const framed = sound && frame !== undefined && this.receiveFrame(frame);
    if (framed || this.ledger.lines.length > before || this.audit.problem) await this.save();
    return sound;
  }

  /** Brings the frame and the outbox up to date with the log, and stores all that is new. */
  async save(): Promise<void> {
    this.refresh();
    const { id, audit, ledger } = this;
    const fresh = ledger.lines.slice(this.storedEntries).map(({ signed }) => signed);
    const log = this.evidence ? [...fresh, this.evidence] : fresh;
    const records = log.map((signed, offset): [string, unknown] => [
      KEYS.entry(id, this.storedEntries + offset),
      signed,
    ]);
    const notes: Notes = { ...this.outbox.notes, frame: this.sentFrame, shown: [...audit.shown] };
    records.push([KEYS.summary(id), this.summary()], [KEYS.notes(id), notes]);
    if (audit.ended && audit.replay) records.push([KEYS.account(id), audit.replay.account]);
    this.storedEntries = ledger.lines.length;
    await this.device.store.write(records);
  }

  private async restore(summary: MatchSummary, log: Signed[], notes: Notes | undefined): Promise<void> {
    const { audit, ledger } = this;
    try {
      // The last signature vouches for the whole chain, and checking them all is slow without WebCrypto.
      for (const signed of log) await ledger.append(signed, signed !== log.at(-1));
    } catch (error) {
      if (!(error instanceof Breach)) throw error;
      if (summary.verdict.problem) this.evidence = log[ledger.lines.length - 1];
    }
    this.storedEntries = ledger.lines.length;
    for (const [step, shown] of notes?.shown ?? []) audit.shown.set(step, shown);
    audit.catchUp();
    audit.problem = summary.verdict.problem ?? audit.problem;
    // A guest fetches a damaged log again. A referee who went on from one would sign a second history.
    if (this.refereedHere && ledger.lines.length < summary.entries) {
      audit.blame(new Breach('malformed'), ledger.lines.length);
    }
    if (notes) this.outbox.restore(notes);
    if (notes?.frame) this.receiveFrame(notes.frame);
    this.refresh();
  }

  private async receiveEntry(signed: Signed): Promise<boolean> {
    const { audit, ledger } = this;
    const index = readEntry(signed)?.index ?? ledger.lines.length;
    const known = ledger.lines[index];
    if (known && sameBytes(known.hash, entryHash(signed))) return true;
    if (index > ledger.lines.length || audit.ended) return false;
    if (known) {
      if (!(await ledger.isRefereeSigned(signed))) return false;
      audit.blame(new Breach('differentLogs'), index);
      return true;
    }
    try {
      await ledger.append(signed);
      audit.catchUp();
    } catch (error) {
      // Anyone can make up an unsigned entry, so it says nothing about the referee.
      if (error instanceof Breach && error.code === 'badSignature') return false;
      audit.blame(error, index);
      this.evidence = signed;
    }
    return true;
  }

  private receiveFrame(bytes: Uint8Array): boolean {
    const { audit, ledger } = this;
    const dealing = this.kit?.rules.dealing;
    const frame = dealing && ledger.hand && !audit.problem ? readFrame(bytes, dealing) : undefined;
    const viewers = viewersFor(this.seats);
    if (frame?.step !== ledger.lastStep) return false;
    if (
      frame.sights.map(({ viewer }) => viewer ?? 'all').join() !== viewers.map((seat) => seat ?? 'all').join()
    ) {
      return false;
    }
    const digest = frameDigest(frame);
    const earlier = audit.shown.get(frame.step);
    if (earlier && !sameBytes(earlier.digest, digest)) {
      audit.blame(new Breach('wrongView', this.seats[0]), frame.step);
      return true;
    }
    audit.shown.set(frame.step, { viewers, digest });
    this.sentFrame = bytes;
    if (this.frame?.step !== frame.step) this.frame = frame;
    return true;
  }

  private refresh(): void {
    const { audit, ledger } = this;
    if (audit.replay?.caughtUp && ledger.lastStep > (this.frame?.step ?? 0)) {
      this.frame = frameOf(audit.replay.play, ledger.lastStep, viewersFor(this.seats));
    }
    if (!ledger.hand) this.sentFrame = undefined;
    if (this.frame?.step === ledger.lastStep) this.outbox.prune(ledger.abandoned ? [] : this.frame.prompts);
  }

  private summary(): MatchSummary {
    const { audit, ledger } = this;
    const me = this.device.identity.key;
    return {
      id: this.id,
      table: this.table,
      game: ledger.start.game,
      gameVersion: ledger.start.version,
      dealt: ledger.start.dealt,
      players: ledger.roster.sitters.map(({ name, device }) => ({ name, bot: !device, mine: device === me })),
      startedAt: ledger.lines[0]?.time ?? 0,
      updatedAt: this.device.clock.now(),
      status: audit.outcome ? 'finished' : ledger.abandoned ? 'abandoned' : 'unfinished',
      scores: this.frame?.scores ?? [],
      winners: audit.outcome?.winners ?? [],
      verdict: audit.verdict,
      entries: ledger.lines.length + (this.evidence ? 1 : 0),
    };
  }
}
