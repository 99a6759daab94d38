import type { Channel } from '../link/channel';
import { BEAT, presenceAfter, QUIET } from '../link/heartbeat';
import type { Message } from '../link/messages';
import type { MatchCopy } from '../match/copy';
import type { Room } from '../room';
import type { Presence, Rejection } from '../state';

const DEAD_LINK = 120_000;

/** A device that has shown its key and been let in. */
export interface Visitor {
  key: string;
  channel: Channel;
  /** The match whose new entries it is sent, how many it has, and what its last frame was of. */
  fed?: { copy: MatchCopy; entries: number; framed: string };
}

/** The host's links to its guests, and who is there. */
export class Visitors {
  private readonly byKey = new Map<string, Visitor>();
  /** For how long this device has hosted, and how much of that had passed when each lost link went. */
  private age = 0;
  private readonly lostAt = new Map<string, number>();

  constructor(private readonly room: Room) {}

  get all(): Visitor[] {
    return [...this.byKey.values()];
  }

  /** The median round trip to those who are here. */
  get latency(): number {
    const trips = this.all.filter(({ channel }) => channel.live).map(({ channel }) => channel.roundTrip);
    return trips.sort((first, second) => first - second)[Math.floor(trips.length / 2)] ?? 0;
  }

  add(key: string, channel: Channel): Visitor {
    // A device dials again only when it has given up on its old link.
    this.byKey.get(key)?.channel.close();
    const visitor = { key, channel };
    this.byKey.set(key, visitor);
    channel.onClose = () => void this.room.run(() => this.drop(visitor));
    return visitor;
  }

  send(key: string, message: Message): void {
    this.byKey.get(key)?.channel.send(message);
  }

  broadcast(message: Message): void {
    for (const { channel } of this.byKey.values()) channel.send(message);
  }

  presenceOf(key: string): Presence {
    if (key === this.room.me) return 'here';
    const channel = this.byKey.get(key)?.channel;
    if (channel?.live) return 'here';
    const silence = channel?.open ? channel.silence : QUIET + this.age - (this.lostAt.get(key) ?? 0);
    // Nobody is away for having been silent while this device slept.
    return presenceAfter(Math.min(silence, QUIET + this.room.awakeFor));
  }

  dismiss(key: string, reason: Rejection): void {
    const visitor = this.byKey.get(key);
    if (!visitor) return;
    visitor.channel.send({ type: 'rejected', reason });
    this.drop(visitor);
    this.lostAt.delete(key);
  }

  drop(visitor: Visitor): void {
    const { key, channel } = visitor;
    channel.close();
    if (this.byKey.get(key) !== visitor) return;
    this.byKey.delete(key);
    this.lostAt.set(key, this.age - channel.silence);
  }

  beat(): void {
    this.age += BEAT;
    for (const visitor of this.all) {
      if (Math.min(visitor.channel.silence, this.room.awakeFor) > DEAD_LINK) this.drop(visitor);
      else visitor.channel.ping();
    }
  }

  close(): void {
    for (const visitor of this.all) this.drop(visitor);
  }
}
