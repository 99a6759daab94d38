import { randomBytes } from '../../crypto/hash';
import { isGenuine } from '../../crypto/identity';
import { verify } from '../../crypto/signing';
import { PROTOCOL } from '../../engine/log/entries';
import type { Link } from '../ports';
import type { Room } from '../room';
import { Channel } from './channel';
import { calledProof, callerProof, type Message, type MessageOf } from './messages';

const GREETING_TIME = 8000;

/** A link to a device that has shown that it holds the key in its greeting. */
export interface Reached {
  key: string;
  channel: Channel;
  greeting: MessageOf<'greet'>;
  /** Shows this device's own key, and secures the link. */
  introduce: (purpose: Pick<MessageOf<'hello'>, 'errand' | 'newcomer'>) => void;
}

/** The caller's half of the handshake. */
export async function knock({ code, device }: Room, link: Link): Promise<Reached | 'update' | 'silent'> {
  const { clock, identity } = device;
  const channel = new Channel(link, clock, 'caller');
  const challenge = randomBytes(32);
  let cancel = (): void => undefined;
  const greeting = await new Promise<Message | undefined>((resolve) => {
    channel.onMessage = resolve;
    channel.onClose = () => resolve(undefined);
    cancel = clock.after(GREETING_TIME, channel.onClose);
    channel.send({ type: 'knock', protocol: PROTOCOL, challenge });
  });
  cancel();

  const proven =
    greeting?.type === 'greet' &&
    greeting.card.key !== identity.key &&
    (await verify(greeting.card.key, calledProof(code, challenge), greeting.proof)) &&
    (await isGenuine(greeting.card));
  if (!proven) {
    channel.close();
    return greeting?.type === 'rejected' && greeting.reason === 'update' ? 'update' : 'silent';
  }
  const { key, boxKey } = greeting.card;
  const proof = await identity.sign(callerProof(code, key, greeting.challenge));
  return {
    key,
    channel,
    greeting,
    introduce: (purpose) => {
      channel.send({ type: 'hello', card: identity.card, proof, ...purpose });
      channel.secure(identity.sharedWith(boxKey), challenge, greeting.challenge);
    },
  };
}
