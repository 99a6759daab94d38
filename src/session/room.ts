import type { Refusal, Seat } from '../engine/game';
import type { GameKit } from '../engine/kit';
import { Chat } from './chat';
import type { Lobby } from './lobby';
import type { MatchCopy } from './match/copy';
import type { RequestOf } from './messages';
import type { Device } from './ports';
import { KEYS, type TableRecord } from './records';
import type { Answer, Connection, Presence } from './state';

const KEPT_MATCHES = 20;

/** What a device does at a table: it hosts, or it is a guest. */
export interface Role {
  readonly connection: Connection;
  presence(): Record<string, Presence>;
  deadlines(): Map<Seat, number>;
  /** Hands a request to the host, who may be this device. */
  request(request: RequestOf<'edit' | 'chat'>): Answer;
  /** Runs after every task, to do whatever that task made due. */
  followUp(): Promise<void>;
  wake(): void;
  /** Tells the others that this device is leaving for good. */
  quit(): void;
  close(): void;
}

/** What a device holds for one table, whichever its role, and the queue in which all work on it is done. */
export class Room {
  readonly code: string;
  readonly online: boolean;
  readonly broker: string | undefined;
  readonly chat: Chat;
  lobby: Lobby | undefined;
  kit: GameKit | undefined;
  copy: MatchCopy | undefined;
  matches: string[];
  refused: Refusal | undefined;
  closed = false;
  /** Set by the table: follows a task up, and publishes the new state. */
  afterTask: () => Promise<void> = () => Promise.resolve();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly device: Device,
    place: Pick<TableRecord, 'code' | 'online' | 'broker'> & Partial<TableRecord>,
  ) {
    this.code = place.code;
    this.online = place.online;
    this.broker = place.broker;
    this.lobby = place.lobby;
    this.matches = place.matches ?? [];
    this.chat = new Chat(device, place.code);
  }

  get me(): string {
    return this.device.identity.key;
  }

  /** A match is under way. */
  get running(): boolean {
    return this.copy !== undefined && !this.copy.settled;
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

  /** Waits until no task is left, including those that the present ones add. */
  async idle(): Promise<void> {
    for (let last; last !== this.queue; await last) last = this.queue;
  }

  async saveLobby(lobby: Lobby): Promise<void> {
    this.lobby = lobby;
    if (lobby.match && !this.matches.includes(lobby.match)) {
      this.matches = [...this.matches, lobby.match].slice(-KEPT_MATCHES);
    }
    const { code, online, broker, matches } = this;
    const record: TableRecord = { code, online, broker, lobby, matches, updatedAt: this.device.clock.now() };
    await this.device.store.write([[KEYS.table(code), record]]);
  }

  /** Shows the referee's refusal, and frees the seat to move again if it was of a claim. */
  takeRefusal(refusal: Refusal, counter: number | undefined): void {
    this.refused = { ...refusal };
    if (counter !== undefined) this.copy?.outbox.dropRefused(counter);
  }

  /** Removes the table from this device. Its matches stay in history. */
  forget(): Promise<void> {
    return this.device.store.remove([KEYS.table(this.code), KEYS.chat(this.code)]);
  }
}
