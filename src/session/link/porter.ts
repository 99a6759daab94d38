import type { Card } from '../../crypto/card';
import { randomBytes } from '../../crypto/hash';
import { isGenuine } from '../../crypto/identity';
import { verify } from '../../crypto/signing';
import { PROTOCOL } from '../../engine/log/entries';
import type { Link } from '../ports';
import type { Room } from '../room';
import { Channel } from './channel';
import { MAX_STRANGERS } from './limits';
import { calledProof, callerProof, type Message, type MessageOf, type Newcomer } from './messages';

const HANDSHAKE_BEATS = 20;

/** A device that has called and shown its key. */
export interface Caller {
  card: Card;
  channel: Channel;
  errand: boolean;
  newcomer: Newcomer;
}

/** Takes a caller's later messages, in the room's queue. */
export type Attendant = (message: Message) => Promise<void>;

/** The called half of the handshake, for every link that comes in. */
export class Porter {
  /** Links still shaking hands, oldest first, with the beats that each has had. */
  private readonly strangers = new Map<Channel, number>();

  constructor(
    private readonly room: Room,
    private readonly receive: (caller: Caller) => Promise<Attendant | undefined>,
  ) {}

  accept(link: Link): void {
    const { room } = this;
    const { clock, identity } = room.device;
    const channel = new Channel(link, clock, 'called');
    const challenge = randomBytes(32);
    this.makeRoom();
    this.strangers.set(channel, 0);

    channel.onMessage = (knock) => {
      if (knock.type !== 'knock') {
        channel.close();
        return;
      }
      void room.run(() => this.greet(channel, knock, challenge));

      channel.onMessage = (hello) => {
        if (hello.type !== 'hello') {
          channel.close();
          return;
        }
        // At once, because the caller's next message may be right behind.
        channel.secure(identity.sharedWith(hello.card.boxKey), knock.challenge, challenge);
        let attend: Attendant | undefined;
        void room.run(async () => (attend = await this.hear(channel, hello, challenge)));

        channel.onMessage = (message) => {
          if (message.type !== 'ping') void room.run(() => attend?.(message));
        };
      };
    };
  }

  beat(): void {
    for (const [channel, beats] of this.strangers) {
      this.strangers.set(channel, beats + 1);
      if (beats >= HANDSHAKE_BEATS) channel.close();
      if (!channel.open) this.strangers.delete(channel);
    }
  }

  close(): void {
    for (const channel of this.strangers.keys()) channel.close();
  }

  /** The oldest stranger goes, so that idle links can't keep a friend out. */
  private makeRoom(): void {
    const [oldest] = this.strangers.keys();
    if (!oldest || this.strangers.size < MAX_STRANGERS) return;
    oldest.close();
    this.strangers.delete(oldest);
  }

  private async greet(channel: Channel, knock: MessageOf<'knock'>, challenge: Uint8Array): Promise<void> {
    const { code, device, kit, lobby, hosting, ceded } = this.room;
    if (knock.protocol !== PROTOCOL || !kit) {
      channel.send({ type: 'rejected', reason: 'update' });
      channel.close();
      return;
    }
    channel.send({
      type: 'greet',
      card: device.identity.card,
      proof: await device.identity.sign(calledProof(code, knock.challenge)),
      challenge,
      game: kit.about.id,
      version: kit.rules.version,
      data: kit.rules.data,
      reign: hosting ? lobby?.reign : ceded,
    });
  }

  private async hear(
    channel: Channel,
    { card, proof, errand, newcomer }: MessageOf<'hello'>,
    challenge: Uint8Array,
  ): Promise<Attendant | undefined> {
    const { code, me } = this.room;
    const proven =
      (await verify(card.key, callerProof(code, me, challenge), proof)) && (await isGenuine(card));
    const welcome = proven && card.key !== me && channel.open;
    const attend = welcome ? await this.receive({ card, channel, errand: !!errand, newcomer }) : undefined;
    this.strangers.delete(channel);
    if (!attend) channel.close();
    return attend;
  }
}
