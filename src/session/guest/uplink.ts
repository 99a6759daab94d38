import type { GameKit } from '../../engine/kit';
import type { Channel } from '../link/channel';
import { BEAT } from '../link/heartbeat';
import type { Reached } from '../link/knock';
import type { Message, Newcomer } from '../link/messages';
import type { Room } from '../room';
import type { Connection, Rejection } from '../state';

/** A sleeping host gets all its messages at once when it wakes, so a quiet one is not pinged for long. */
const PINGED_SILENCE = 15_000;

export interface UplinkEvents {
  /** Called in the room's queue, for everything but pings and the handshake. */
  onMessage(message: Message): Promise<void>;
  /** Called in the room's queue when a new link replaces the old. */
  onLink(host: string): void;
}

/** A guest's line to one host. While it is quiet the exchange dials for another, and the old one is kept. */
export class Uplink {
  /** For how long the host has been silent while this device was awake. */
  silentFor = 0;
  channel: Channel | undefined;
  host: string | undefined;
  private rejection: Rejection | undefined;
  private admitted = false;
  private everAdmitted = false;
  private heard = false;
  private wasLive = false;

  constructor(
    private readonly room: Room,
    private readonly newcomer: Newcomer,
    private readonly events: UplinkEvents,
  ) {
    this.host = room.lobby?.host;
  }

  /** The host has let this device in, and has been heard lately. */
  get live(): boolean {
    return this.admitted && !!this.channel?.live;
  }

  get turnedAway(): boolean {
    return this.rejection !== undefined;
  }

  /** Where to look for the host, if that is needed. One who was elected is still at its own address too. */
  get addresses(): string[] {
    const { exchange, lobby } = this.room;
    if (this.rejection || this.channel?.live) return [];
    const { addresses } = exchange;
    return lobby && lobby.reign.term > 0 ? [addresses.of(lobby.host), ...addresses.table] : addresses.table;
  }

  get connection(): Connection {
    const { exchange, lobby } = this.room;
    if (this.rejection) return { status: 'failed', failure: this.rejection };
    if (this.live) return { status: 'online' };
    const failure = exchange.search.failureAt(exchange.addresses.table);
    if (failure === 'update') return { status: 'failed', failure };
    if (!lobby) return failure ? { status: 'failed', failure, retrying: true } : { status: 'connecting' };
    return this.everAdmitted || failure ? { status: 'reconnecting', failure } : { status: 'connecting' };
  }

  send(message: Message): void {
    this.channel?.send(message);
  }

  /** Drops a link that has carried nonsense, so that a fresh one can start from what is stored. */
  hangUp(): void {
    this.channel?.close();
  }

  beat(): void {
    const { channel, room } = this;
    this.silentFor = this.heard || room.awakeFor === 0 ? 0 : this.silentFor + BEAT;
    this.heard = false;
    if (channel && (channel.silence < PINGED_SILENCE || room.awakeFor === 0)) channel.ping();
    if (!this.live && !this.rejection) room.look();
    this.wasLive = this.live;
  }

  /** A device that lacks the game, can't fetch it, or has other rules than the host's is turned away to update. */
  async kitFor(
    game: string,
    { version, data }: { version: number; data?: string },
  ): Promise<GameKit | undefined> {
    const kit = await this.room.device.loadKit(game).catch(() => undefined);
    if (kit?.rules.version === version && kit.rules.data === data) return kit;
    this.rejection ??= 'update';
    this.close();
    return undefined;
  }

  async enter({ key, channel, greeting, introduce }: Reached): Promise<void> {
    const { room } = this;
    const kit = await this.kitFor(greeting.game, greeting);
    // Two of the host's addresses may answer at once.
    if (this.rejection || this.channel?.live) {
      channel.close();
      return;
    }
    // If the table has switched games, the kit changes together with the lobby.
    if (!room.lobby) room.kit = kit;
    this.channel?.close();
    [this.channel, this.host, this.admitted] = [channel, key, false];
    this.events.onLink(key);
    channel.onClose = () => room.look();
    channel.onMessage = (message) => {
      this.heard = true;
      if (message.type !== 'ping')
        void room.run(() => (channel === this.channel ? this.hear(message) : undefined));
      else if (!this.wasLive) room.look();
      this.wasLive = true;
    };
    introduce({ newcomer: this.everAdmitted ? undefined : this.newcomer });
  }

  close(): void {
    this.channel?.close();
    this.channel = undefined;
  }

  private async hear(message: Message): Promise<void> {
    if (message.type === 'lobby') this.admitted = this.everAdmitted = true;
    if (message.type === 'rejected') {
      this.rejection = message.reason;
      this.close();
    }
    await this.events.onMessage(message);
  }
}
