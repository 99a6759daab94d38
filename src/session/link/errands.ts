import { toHex } from '../../crypto/bytes';
import { verify } from '../../crypto/signing';
import { voteStatement } from '../../engine/log/terms';
import { Intake } from '../match/intake';
import { isAhead, type Standing } from '../match/standing';
import { answerStanding, sendLog } from '../match/sync';
import type { Room } from '../room';
import type { Channel } from './channel';
import { MAX_ERRANDS } from './limits';
import type { Message, MessageOf } from './messages';
import type { Attendant } from './porter';

const DEAD_ERRAND = 8000;

export interface Errand {
  key: string;
  channel: Channel;
  theirs?: Standing;
  /** Their vote for this device, already checked. */
  vote?: MessageOf<'vote'>;
  /** The heads of the logs for which this device has told its standing, sent entries, and voted. */
  done: { told?: string; sent?: string; voted?: string };
}

/**
 * Links between two devices of which neither is the other's host: guests who have lost their referee, or two
 * who both think that they host. Over each, whichever log is behind is brought level with the other.
 */
export class Errands {
  private readonly errands = new Set<Errand>();

  constructor(private readonly room: Room) {}

  get live(): Errand[] {
    return [...this.errands].filter(({ channel }) => channel.live);
  }

  add(key: string, channel: Channel): Attendant {
    const errand: Errand = { key, channel, done: {} };
    const intake = new Intake(this.room, key);
    const all = [...this.errands];
    // A device calls again only when it has given up on its old link.
    const stale = all.find((other) => other.key === key && other.channel.side === channel.side);
    const crowding =
      all.length < MAX_ERRANDS ? undefined : (all.find((other) => !this.room.knows(other.key)) ?? all[0]);
    this.drop(stale ?? crowding);
    this.errands.add(errand);
    return async (message) => {
      if (!(await this.hear(errand, intake, message))) this.drop(errand);
    };
  }

  beat(): void {
    for (const errand of this.errands) {
      if (!errand.channel.open || errand.channel.silence > DEAD_ERRAND) this.drop(errand);
      else errand.channel.ping();
    }
  }

  followUp(): void {
    const { room } = this;
    const { copy } = room;
    if (!copy || this.errands.size === 0) return;
    const standing = room.standingOf(copy);
    const head = toHex(standing.head);
    for (const { key, channel, theirs, done } of this.errands) {
      if (!room.knows(key)) continue;
      if (theirs?.match === copy.id && done.sent !== head && isAhead(standing, theirs)) {
        done.sent = head;
        sendLog(channel, copy, theirs);
      }
      if (done.told !== head) channel.send({ type: 'standing', standing });
      done.told = head;
    }
  }

  close(): void {
    for (const errand of this.errands) this.drop(errand);
  }

  /** False for a peer that has no business here. */
  private async hear(errand: Errand, intake: Intake, message: Message): Promise<boolean> {
    const { room } = this;
    switch (message.type) {
      case 'standing': {
        const copy = await room.copyOf(message.standing.match);
        if (!room.knows(errand.key) && !copy?.ledger.roster.card(errand.key)) return false;
        errand.theirs = message.standing;
        if (copy && copy !== room.copy) answerStanding(room, errand.channel, copy, message.standing);
        return true;
      }
      case 'log':
        return !!errand.theirs && intake.take(message);
      case 'vote':
        if (!(await verify(errand.key, voteStatement(message.head, room.me), message.signature)))
          return false;
        errand.vote = message;
        return true;
      default:
        return false;
    }
  }

  private drop(errand: Errand | undefined): void {
    errand?.channel.close();
    if (errand) this.errands.delete(errand);
  }
}
