import type { Card } from '../../crypto/card';
import { randomBytes } from '../../crypto/hash';
import { isGenuine } from '../../crypto/identity';
import { verify } from '../../crypto/signing';
import type { GameKit } from '../../engine/kit';
import { PROTOCOL } from '../../engine/log/entries';
import { Channel } from '../channel';
import { presenceAfter, QUIET } from '../heartbeat';
import { guestProof, hostProof, requestSchema, type Notice, type Request, type RequestOf } from '../messages';
import type { Link } from '../ports';
import type { Room } from '../room';
import type { Presence, Rejection } from '../state';

const HANDSHAKE_TIME = 20_000;
const DEAD_LINK = 120_000;

export type GuestChannel = Channel<Request, Notice>;

/** A device that has shown its key and been let in. */
export interface Visitor {
  key: string;
  channel: GuestChannel;
  /** The match whose new entries it is sent. */
  following?: string;
}

export interface Reception {
  /** Puts a device in the lobby, or says why not. */
  admit(card: Card, newcomer: RequestOf<'hello'>['newcomer']): Promise<Rejection | undefined>;
  welcome(visitor: Visitor): void;
  serve(visitor: Visitor, request: Request): Promise<void>;
}

/** The host's links: it shakes hands on each, and keeps track of who is there. */
export class Visitors {
  private readonly byKey = new Map<string, Visitor>();
  /** Links still shaking hands, with the time at which each came. */
  private readonly strangers = new Map<GuestChannel, number>();
  /** When each device's link was lost. Any other absent device counts from when this one last woke. */
  private readonly lostAt = new Map<string, number>();
  private awakeSince: number;

  constructor(
    private readonly room: Room,
    private readonly kit: GameKit,
    private readonly reception: Reception,
  ) {
    this.awakeSince = room.device.clock.now();
  }

  get all(): Visitor[] {
    return [...this.byKey.values()];
  }

  send(key: string, notice: Notice): void {
    this.byKey.get(key)?.channel.send(notice);
  }

  broadcast(notice: Notice): void {
    for (const { channel } of this.byKey.values()) channel.send(notice);
  }

  presenceOf(key: string): Presence {
    if (key === this.room.me) return 'here';
    const now = this.room.device.clock.now();
    const channel = this.byKey.get(key)?.channel;
    return presenceAfter(channel?.silence ?? QUIET + now - (this.lostAt.get(key) ?? this.awakeSince));
  }

  dismiss(key: string, reason: Rejection): void {
    const channel = this.byKey.get(key)?.channel;
    if (channel) reject(channel, reason);
    this.byKey.delete(key);
  }

  beat(slept: boolean): void {
    const now = this.room.device.clock.now();
    if (slept) this.awakeSince = now;
    for (const [channel, cameAt] of this.strangers) {
      if (Math.abs(now - cameAt) > HANDSHAKE_TIME) channel.close();
      if (!channel.open) this.strangers.delete(channel);
    }
    for (const { key, channel } of this.all) {
      if (channel.silence > DEAD_LINK && !slept) {
        channel.close();
        this.byKey.delete(key);
      }
      channel.send({ type: 'ping' });
    }
  }

  close(): void {
    for (const channel of [...this.strangers.keys(), ...this.all.map((visitor) => visitor.channel)])
      channel.close();
  }

  accept(link: Link): void {
    const { room } = this;
    const channel: GuestChannel = new Channel(link, requestSchema, room.device.clock);
    const challenge = randomBytes(32);
    let visitor: Visitor | undefined;
    this.strangers.set(channel, room.device.clock.now());

    channel.onMessage = (request) => {
      if (request.type === 'ping') return;
      void room.run(async () => {
        if (visitor) await this.reception.serve(visitor, request);
        else if (request.type === 'knock') await this.greet(channel, request, challenge);
        else if (request.type === 'hello') visitor = await this.hear(channel, request, challenge);
        else channel.close();
      });
    };
    channel.onClose = () =>
      void room.run(() => {
        if (!visitor || this.byKey.get(visitor.key) !== visitor) return;
        this.byKey.delete(visitor.key);
        this.lostAt.set(visitor.key, room.device.clock.now());
      });
  }

  private async greet(
    channel: GuestChannel,
    knock: RequestOf<'knock'>,
    challenge: Uint8Array,
  ): Promise<void> {
    if (knock.protocol !== PROTOCOL) {
      reject(channel, 'update');
      return;
    }
    const { code, me, device } = this.room;
    const proof = await device.identity.sign(hostProof(code, knock.challenge));
    channel.send({
      type: 'greet',
      key: me,
      proof,
      challenge,
      game: this.kit.about.id,
      version: this.kit.rules.version,
    });
  }

  private async hear(
    channel: GuestChannel,
    { card, proof, newcomer }: RequestOf<'hello'>,
    challenge: Uint8Array,
  ): Promise<Visitor | undefined> {
    const { code, me } = this.room;
    const proven =
      (await verify(card.key, guestProof(code, me, challenge), proof)) && (await isGenuine(card));
    if (!proven || card.key === me || !channel.open) {
      channel.close();
      return undefined;
    }
    const rejection = await this.reception.admit(card, newcomer);
    if (rejection) {
      reject(channel, rejection);
      return undefined;
    }
    // A device dials again only when it has given up on its old link.
    this.byKey.get(card.key)?.channel.close();
    const visitor = { key: card.key, channel };
    this.strangers.delete(channel);
    this.byKey.set(card.key, visitor);
    this.reception.welcome(visitor);
    return visitor;
  }
}

function reject(channel: GuestChannel, reason: Rejection): void {
  channel.send({ type: 'rejected', reason });
  channel.close();
}
