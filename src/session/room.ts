import type { Refusal, Seat } from '../engine/game';
import type { GameKit } from '../engine/kit';
import { outranks, type Reign } from '../engine/log/terms';
import { Thinker } from './bots/thinker';
import { Chat } from './chat';
import { storeTable, tableKeys } from './keeping/tables';
import { newlyAccepted, shelving } from './house/shelf';
import { Exchange, type Plan } from './link/exchange';
import type { Reached } from './link/knock';
import type { MessageOf } from './link/messages';
import type { Attendant, Caller } from './link/porter';
import type { Lobby } from './lobby';
import { MatchCopy } from './match/copy';
import type { Standing } from './match/standing';
import type { Device } from './ports';
import type { TableRecord } from './records';
import type { Answer, Connection, Presence } from './state';

const KEPT_MATCHES = 20;

/** What a device does at a table: it hosts, or it is a guest. */
export interface Role {
  readonly connection: Connection;
  readonly plan: Plan;
  presence(): Record<string, Presence>;
  deadlines(): Map<Seat, number>;
  motionDeadline(): number | undefined;
  /** Hands a request to the host, who may be this device. */
  request(request: MessageOf<'edit' | 'ruling'>): Answer;
  /** Runs after every task, to do whatever that task made due. */
  followUp(): Promise<void>;
  /** Runs every second, outside the queue. */
  beat(): void;
  /** Answers a device that has called to be this one's guest. */
  receive(caller: Caller): Promise<Attendant | undefined>;
  /** A guest takes a link to its host. */
  enter?(reached: Reached): Promise<void>;
  /** Tells the others that this device is leaving for good. */
  quit(): Promise<void>;
  close(): void;
}

/** What a device holds for one table, whichever its role, and the queue in which all work on it is done. */
export class Room {
  readonly code: string;
  readonly online: boolean;
  readonly broker: string | undefined;
  readonly chat: Chat;
  readonly exchange: Exchange;
  readonly thinker: Thinker;
  /** Set by the table, as is `afterTask`, which follows a task up and publishes the new state. */
  role!: Role;
  afterTask: () => Promise<void> = () => Promise.resolve();
  lobby: Lobby | undefined;
  lobbyAt: number;
  kit: GameKit | undefined;
  copy: MatchCopy | undefined;
  matches: string[];
  ceded: Reign | undefined;
  refused: Refusal | undefined;
  /** Milliseconds since this device started or last woke, counted in beats so that no clock can falsify them. */
  awakeFor = 0;
  closed = false;
  /** The time in the table's stored record, by which the index lists it. */
  storedAt: number;
  private queue: Promise<unknown> = Promise.resolve();
  private looking = false;

  constructor(
    readonly device: Device,
    place: Pick<TableRecord, 'code' | 'online' | 'broker'> & Partial<TableRecord>,
  ) {
    this.code = place.code;
    this.online = place.online;
    this.broker = place.broker;
    this.lobby = place.lobby;
    this.lobbyAt = device.clock.now();
    this.storedAt = place.updatedAt ?? 0;
    this.matches = place.matches ?? [];
    this.ceded = place.ceded;
    this.thinker = new Thinker(device);
    this.chat = new Chat(this);
    this.exchange = new Exchange(this);
  }

  get me(): string {
    return this.device.identity.key;
  }

  get hosting(): boolean {
    return this.lobby?.host === this.me;
  }

  /** A match is under way. */
  get running(): boolean {
    return this.copy !== undefined && !this.copy.settled;
  }

  /** Whether a device has been let in at this table. */
  knows(key: string): boolean {
    return !!this.lobby?.cards.some((card) => card.key === key) || !!this.copy?.ledger.roster.card(key);
  }

  /** The present match, or an earlier one of this table. */
  async copyOf(match: string): Promise<MatchCopy | undefined> {
    if (this.copy?.id === match) return this.copy;
    return this.matches.includes(match) ? MatchCopy.load(this.device, match) : undefined;
  }

  /** How a log stands in the hands of a device. */
  standingOf(copy: MatchCopy, holder = this.me): Standing {
    const { roster } = copy.ledger;
    return copy.standing(holder !== roster.referee && (!!roster.card(holder) || holder === this.lobby?.host));
  }

  /** Runs tasks one at a time, so that none sees another half done. After `close` they are dropped. */
  run<Result>(task: () => Result | Promise<Result>): Promise<Result | undefined> {
    const done = this.queue.then(async () => {
      if (this.closed) return undefined;
      const result = await task();
      await this.afterTask();
      return result;
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Has the role look at what is due, once the tasks that are waiting are done. */
  look(): void {
    if (!this.looking) void this.run(() => (this.looking = false));
    this.looking = true;
  }

  /** Waits until no task is left, including those that the present ones add. */
  async idle(): Promise<void> {
    for (let last; last !== this.queue; await last) last = this.queue;
  }

  async saveLobby(lobby: Lobby): Promise<void> {
    const accepted = newlyAccepted(this.lobby, lobby, this.me);
    this.lobby = lobby;
    this.lobbyAt = this.device.clock.now();
    if (lobby.match && !this.matches.includes(lobby.match)) {
      this.matches = [...this.matches, lobby.match].slice(-KEPT_MATCHES);
    }
    const { code, online, broker, matches, ceded, storedAt, lobbyAt: updatedAt } = this;
    const record: TableRecord = { code, online, broker, lobby, matches, updatedAt, ...(ceded && { ceded }) };
    this.storedAt = updatedAt;
    const shelved = accepted.length > 0 ? await shelving(this.device, lobby.game, accepted) : [];
    await storeTable(this.device.store, record, storedAt, shelved);
  }

  /** Makes the log's referee the host, once the log has a later word on that than the lobby. */
  async followLog(): Promise<void> {
    const { lobby, copy } = this;
    if (!lobby || !copy) return;
    const { reign, roster } = copy.ledger;
    const deposed = this.hosting && this.running && !copy.refereedHere;
    if (deposed || outranks(reign, lobby.reign))
      await this.saveLobby({ ...lobby, host: roster.referee, reign });
  }

  /** Shows the referee's refusal, and frees the seat to move again if it was of a claim. */
  takeRefusal(refusal: Refusal, counter: number | undefined): void {
    this.refused = { ...refusal };
    if (counter !== undefined) this.copy?.outbox.dropRefused(counter);
  }

  /** Removes the table from this device. Its matches stay in history. */
  async forget(): Promise<void> {
    await this.device.store.remove(tableKeys(this.code, this.storedAt));
    await this.chat.forget();
  }
}
