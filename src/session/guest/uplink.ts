import { QUIET, startHeartbeat } from '../heartbeat';
import { guestProof, type Notice, type Request, type RequestOf } from '../messages';
import type { DialFailure, Transport } from '../ports';
import type { Room } from '../room';
import type { Connection, Rejection } from '../state';
import { reachHost, type HostChannel, type Reached } from './reach';

/** A pause before dialling again, so that a host who hangs up at once is not hammered. */
const REDIAL = 500;

export interface UplinkEvents {
  /** Called in the room's queue, for everything but pings and the handshake. */
  onNotice(notice: Notice): Promise<void>;
  /** Called in the room's queue when a new link replaces the old. */
  onLink(): void;
}

/** A guest's line to the host. It dials, shows its key, and dials again whenever the line goes quiet. */
export class Uplink {
  private channel: HostChannel | undefined;
  private transport: Transport | undefined;
  private dialling: AbortController | undefined;
  private dialAt = 0;
  private lastFailure: DialFailure | undefined;
  private gaveUp: DialFailure | Rejection | undefined;
  private admitted = false;
  private everAdmitted = false;
  private wasLive = false;
  private readonly stopHeartbeat: () => void;

  constructor(
    private readonly room: Room,
    private readonly newcomer: RequestOf<'hello'>['newcomer'],
    private readonly events: UplinkEvents,
  ) {
    this.stopHeartbeat = startHeartbeat(room.device.clock, () => {
      this.channel?.send({ type: 'ping' });
      this.check();
    });
    this.check();
  }

  /** The host has let this device in, and has been heard lately. */
  get live(): boolean {
    return this.admitted && !!this.channel?.open && this.channel.silence < QUIET;
  }

  get connection(): Connection {
    if (this.gaveUp) return { status: 'failed', failure: this.gaveUp };
    if (this.live) return { status: 'online' };
    if (!this.room.lobby || !(this.everAdmitted || this.lastFailure)) return { status: 'connecting' };
    return { status: 'reconnecting', failure: this.lastFailure };
  }

  send(request: Request): void {
    this.channel?.send(request);
  }

  /** Drops a link that has carried nonsense, so that a fresh one can start from what is stored. */
  hangUp(): void {
    this.channel?.close();
    this.dialAt = this.room.device.clock.now() + REDIAL;
  }

  wake(): void {
    this.dialAt = 0;
    this.check();
  }

  giveUp(reason: DialFailure | Rejection): void {
    this.gaveUp ??= reason;
    this.close();
  }

  close(): void {
    this.gaveUp ??= 'closed';
    this.stopHeartbeat();
    this.dialling?.abort();
    this.channel?.close();
    this.transport?.close();
  }

  private check(): void {
    if (this.gaveUp) return;
    if (this.live !== this.wasLive) void this.room.run(() => undefined);
    this.wasLive = this.live;
    // A quiet link is kept while another is dialled, since the host may only be dozing.
    if (this.channel?.open && this.channel.silence < QUIET) this.dialling?.abort();
    else if (!this.dialling && this.dialAt - this.room.device.clock.now() <= 0) void this.dial();
  }

  private async dial(): Promise<void> {
    const { room } = this;
    const dialling = (this.dialling = new AbortController());
    this.transport ??= await room.device.connect(room.broker).catch(() => undefined);
    if (this.gaveUp) this.transport?.close();
    const result =
      this.transport && !this.gaveUp ? await reachHost(room, this.transport, dialling.signal) : 'broker';
    await room.run(async () => {
      if (typeof result !== 'string') await this.enter(result);
      else if (result === 'update' || !room.lobby) this.giveUp(result);
      else if (!dialling.signal.aborted) this.lastFailure = result;
    });
    this.dialling = undefined;
  }

  private async enter({ channel, greeting }: Reached): Promise<void> {
    const { room } = this;
    const { identity } = room.device;
    const kit = await room.device.loadKit(greeting.game);
    if (kit?.rules.version !== greeting.version) this.giveUp('update');
    if (this.gaveUp) {
      channel.close();
      return;
    }
    room.kit = kit;
    this.channel?.close();
    this.channel = channel;
    this.admitted = false;
    this.events.onLink();
    channel.onClose = () => {
      this.check();
    };
    channel.onMessage = (notice) => {
      if (notice.type === 'ping') this.check();
      else void room.run(() => (channel === this.channel ? this.hear(notice, greeting.key) : undefined));
    };
    const proof = await identity.sign(guestProof(room.code, greeting.key, greeting.challenge));
    channel.send({
      type: 'hello',
      card: identity.card,
      proof,
      newcomer: this.everAdmitted ? undefined : this.newcomer,
    });
  }

  private async hear(notice: Notice, host: string): Promise<void> {
    if (notice.type === 'lobby') {
      if (notice.lobby.host !== host || notice.lobby.game !== this.room.kit?.about.id) {
        this.hangUp();
        return;
      }
      this.admitted = this.everAdmitted = this.wasLive = true;
      this.lastFailure = undefined;
    }
    if (notice.type === 'rejected') this.giveUp(notice.reason);
    await this.events.onNotice(notice);
  }
}
