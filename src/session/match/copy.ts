import { sameBytes } from '../../crypto/bytes';
import type { Signed } from '../../crypto/schemas';
import type { Seat } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { Audit } from '../../engine/log/audit';
import type { Parcel } from '../../engine/log/enclosures';
import { entryHash, isStep, readEntry } from '../../engine/log/entries';
import { withForesight } from '../../engine/log/foresight';
import { Ledger, type Line } from '../../engine/log/ledger';
import { isRefereeSigned } from '../../engine/log/signatures';
import { outranks } from '../../engine/log/terms';
import { Breach } from '../../engine/log/verdict';
import { loadSummary, readRecord } from '../history';
import { storeMatches } from '../keeping/matches';
import type { Device } from '../ports';
import { KEYS, notesSchema, type MatchSummary, type Notes } from '../records';
import { Display } from './display';
import { NoteDesk } from './note-desk';
import { Outbox } from './outbox';
import { OwnLinks } from './own-links';
import { ShownPages } from './shown-pages';
import type { Standing } from './standing';
import { loadLog } from './stored-log';
import { summarise } from './summary';
import { partingOf, undoneBy } from './undone';

/** One device's copy of a match: the log, its audit, what the device is shown and owes, and their storage. */
export class MatchCopy {
  readonly audit: Audit;
  readonly outbox: Outbox;
  readonly links: OwnLinks;
  readonly display: Display;
  readonly desk: NoteDesk;
  /** At the referee: the boxed openings that came with each commit, by seat and prompt, until the close. */
  spares = new Map<string, Parcel[]>();
  clocks: Notes['clocks'];
  motionClock: Notes['motionClock'];
  undone: Notes['undone'] = [];
  /** Whether the table allowed hints, for a rematch. */
  hints: boolean | undefined;
  private readonly shownPages: ShownPages;
  /** An entry that the referee signed and the ledger refused. It is stored last, as evidence. */
  private evidence: Signed | undefined;
  private storedEntries = 0;
  /** How many entries this device had signed as referee, if storage has since lost some. */
  private lostAt: number | undefined;
  private changed = false;

  private constructor(
    private readonly device: Device,
    readonly table: string,
    readonly ledger: Ledger,
    readonly kit: GameKit | undefined,
  ) {
    this.links = new OwnLinks(device.identity, ledger);
    this.audit = new Audit(ledger, kit, (hand) => this.links.linkOf(hand));
    this.outbox = new Outbox(device.identity, ledger);
    this.desk = new NoteDesk(device.identity, ledger);
    this.display = new Display(device.identity.key, this.audit, kit);
    this.shownPages = new ShownPages(ledger.id);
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

  /** A match that came from a file has no table until this device is told `table`. */
  static async load(device: Device, id: string, table = ''): Promise<MatchCopy | undefined> {
    const { store } = device;
    const [summary, notes] = await Promise.all([
      loadSummary(store, id),
      readRecord(store, notesSchema, KEYS.notes(id)),
    ]);
    if (!summary) return undefined;
    const [start, ...rest] = await loadLog(store, summary);
    const copy = start && (await MatchCopy.from(device, summary.table || table, start));
    await copy?.restore(summary, rest, notes);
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

  /** A referee who went on from a log with its end missing would sign a second history, so it waits for a guest's. */
  get damaged(): boolean {
    return this.lostAt !== undefined;
  }

  standing(witnessed: boolean): Standing {
    const { id, reign, terms, lines, head } = this.ledger;
    return {
      match: id,
      reign,
      terms: terms.map(({ index, hash }) => [index, hash]),
      length: lines.length,
      head: head.hash,
      end: this.audit.ended ? (witnessed ? 'witnessed' : 'written') : undefined,
    };
  }

  /** Takes entries from another device. False means that they were not the referee's, or left a gap. */
  async append(entries: Signed[]): Promise<boolean> {
    for (const signed of withForesight(this.ledger, entries)) {
      if (this.audit.problem) break;
      if (!(await this.appendEntry(signed))) return false;
    }
    return true;
  }

  show(frame: Uint8Array): void {
    this.changed = this.display.receive(frame) || this.changed;
  }

  /** A copy of the first entries, on which a rival's can be tried. Nothing is stored unless it succeeds this. */
  async branch(length: number): Promise<MatchCopy> {
    const [start, ...rest] = this.ledger.lines.slice(0, length).map(({ signed }) => signed);
    const branch = new MatchCopy(
      this.device,
      this.table,
      await Ledger.from(start ?? this.ledger.head.signed),
      this.kit,
    );
    for (const signed of rest) await branch.ledger.append(signed, true);
    for (const [step, shown] of this.audit.shown) if (step < length) branch.audit.shown.set(step, shown);
    branch.links.learn(this.links.learned);
    branch.audit.catchUp();
    return branch;
  }

  mayYieldTo({ ledger }: MatchCopy): boolean {
    if (this.lostAt === undefined) return !this.audit.problem;
    return ledger.lines.length >= this.lostAt || outranks(ledger.reign, this.ledger.reign);
  }

  /** Takes the place of the copy that it branched from. */
  async succeed(former: MatchCopy): Promise<void> {
    const parting = partingOf(former.ledger, this.ledger);
    const firstLostStep =
      former.ledger.lines.slice(parting).find(({ says }) => isStep(says))?.index ?? Infinity;
    this.outbox.restore(former.outbox.notes);
    const withdrawn = this.outbox.withdrawAfter(firstLostStep);
    this.undone = [...former.undone, ...undoneBy(former.ledger, this.ledger), ...withdrawn];
    this.audit.noticed = former.audit.noticed.filter(({ entry }) => entry < parting);
    this.hints = former.hints;
    this.clocks = former.clocks;
    this.motionClock = former.motionClock;
    this.spares = former.spares;
    this.shownPages.succeed(former.shownPages);
    // An end that nobody witnessed can be undone, and its reel then shows a match that never was.
    if (former.audit.ended) await this.device.store.remove([KEYS.reel(this.id)]);
    this.storedEntries = Math.min(parting, former.storedEntries);
    await this.save();
  }

  async saveIfChanged(): Promise<void> {
    if (this.changed) await this.save();
  }

  /** Brings the display and the outbox up to date with the log, and stores all that is new. */
  async save(): Promise<void> {
    await this.refresh();
    if (this.damaged) return;
    const { id, audit, ledger, evidence } = this;
    const fresh = ledger.lines.slice(this.storedEntries).map(({ signed }) => signed);
    const records = (evidence ? [...fresh, evidence] : fresh).map((signed, offset): [string, unknown] => [
      KEYS.entry(id, this.storedEntries + offset),
      signed,
    ]);
    const summary = summarise(this, this.device, ledger.lines.length + (evidence ? 1 : 0));
    const shown = this.shownPages.due(audit.shown, ledger.lastStep);
    records.push([KEYS.notes(id), this.notes(shown.latest)], ...shown.records);
    if (audit.ended && audit.replay) records.push([KEYS.account(id), audit.replay.account]);
    this.storedEntries = ledger.lines.length;
    this.changed = false;
    await storeMatches(this.device.store, [summary], records);
  }

  private notes(shown: Notes['shown']): Notes {
    const { audit, outbox, display, links, spares, clocks, motionClock, undone } = this;
    const { noticed } = audit;
    const secrets = { frame: display.sent, link: links.learned, spares: [...spares] };
    return { ...outbox.notes, ...secrets, shown, noticed, clocks, motionClock, undone };
  }

  private async restore(summary: MatchSummary, log: Signed[], notes: Notes | undefined): Promise<void> {
    const { audit, ledger } = this;
    // The store looks for these while the log is gone through.
    const paging = this.shownPages.load(this.device.store);
    try {
      // The last signature vouches for the whole chain, and checking them all is slow without WebCrypto.
      for (const signed of log) await ledger.append(signed, signed !== log.at(-1));
    } catch (error) {
      if (!(error instanceof Breach)) throw error;
      if (summary.verdict.problem) this.evidence = log[ledger.lines.length - 1];
    }
    this.storedEntries = ledger.lines.length;
    this.hints = summary.hints;
    const paged = await paging;
    if (notes) {
      for (const [step, shown] of [...paged, ...notes.shown]) audit.shown.set(step, shown);
      audit.noticed = notes.noticed;
      this.links.learn(notes.link);
      this.outbox.restore(notes);
      this.spares = new Map(notes.spares);
      this.clocks = notes.clocks;
      this.motionClock = notes.motionClock;
      this.undone = notes.undone;
    }
    audit.catchUp();
    audit.problem = summary.verdict.problem ?? audit.problem;
    if (this.refereedHere && !audit.problem && ledger.lines.length < summary.entries) {
      this.lostAt = summary.entries;
      audit.blame(new Breach('malformed'), ledger.lines.length);
    }
    if (notes?.frame) this.display.receive(notes.frame);
    this.display.refresh();
  }

  private async appendEntry(signed: Signed): Promise<boolean> {
    const { audit, ledger } = this;
    const entry = readEntry(signed);
    const index = entry?.index ?? ledger.lines.length;
    const known = ledger.lines[index];
    if (known && sameBytes(known.hash, entryHash(signed))) return true;
    if (index > ledger.lines.length || (!known && audit.ended)) return false;
    if (known) {
      if (!(await isRefereeSigned(this.id, known.roster, signed))) return false;
      audit.blame(new Breach('differentLogs'), index);
      return (this.changed = true);
    }
    try {
      this.notice(await ledger.append(signed));
      audit.catchUp();
    } catch (error) {
      // Anyone can make up an unsigned entry, or lay claim to the office, so neither counts against the referee.
      const anyones =
        error instanceof Breach && (error.code === 'badSignature' || entry?.says.type === 'term');
      if (anyones) return false;
      audit.blame(error, index);
      this.evidence = signed;
    }
    return (this.changed = true);
  }

  /** A spare is opened without its author's word that it was the latest, so only the author can miss a later one. */
  private notice({ says, round, index }: Line): void {
    if (says.type !== 'unseal' || !round) return;
    const counted = round.commits.get(says.seat)?.counter ?? 0;
    if (this.outbox.latestCounter(says.seat, says.prompt) > counted) {
      this.audit.noticed.push({ code: 'droppedChange', entry: index, seat: says.seat });
    }
  }

  private async refresh(): Promise<void> {
    const { ledger, display } = this;
    if (this.links.takeHandedOver()) this.audit.catchUp();
    display.refresh();
    if (display.current) this.outbox.prune(ledger.abandoned ? [] : display.current.prompts);
    if (!this.settled) await this.outbox.renew();
    if ([...ledger.rounds.values()].every(({ closed }) => closed)) this.spares.clear();
  }
}
