import { randomBytes } from '../../crypto/hash';
import { verify } from '../../crypto/signing';
import { PROTOCOL } from '../../engine/log/entries';
import { tableAddresses } from '../addresses';
import { Channel } from '../channel';
import { hostProof, noticeSchema, type Notice, type NoticeOf, type Request } from '../messages';
import type { DialFailure, Transport } from '../ports';
import type { Room } from '../room';

const GREETING_TIME = 8000;

export type HostChannel = Channel<Notice, Request>;

/** A link to a device that has shown that it holds the key in its greeting. */
export interface Reached {
  channel: HostChannel;
  greeting: NoticeOf<'greet'>;
}

export type ReachFailure = DialFailure | 'update';

/** When the addresses fail in different ways, the one that got furthest says most. */
const MOST_TELLING: ReachFailure[] = ['update', 'relay', 'path', 'silent', 'broker', 'absent'];

async function knock(
  room: Room,
  transport: Transport,
  address: string,
  signal: AbortSignal,
): Promise<Reached | ReachFailure> {
  const { clock } = room.device;
  const link = await transport.dial(address, signal);
  if (typeof link === 'string') return link;
  const channel: HostChannel = new Channel(link, noticeSchema, clock);
  const challenge = randomBytes(32);
  let cancel = (): void => undefined;
  const answer = await new Promise<Notice | undefined>((resolve) => {
    channel.onMessage = resolve;
    channel.onClose = () => {
      resolve(undefined);
    };
    cancel = clock.after(GREETING_TIME, channel.onClose);
    channel.send({ type: 'knock', protocol: PROTOCOL, challenge });
  });
  cancel();
  // An address proves nothing: once a device has sat at the table, it talks only to the key that it knows.
  const expected = answer?.type === 'greet' && answer.key === (room.lobby?.host ?? answer.key);
  if (expected && (await verify(answer.key, hostProof(room.code, challenge), answer.proof))) {
    return { channel, greeting: answer };
  }
  channel.close();
  return answer?.type === 'rejected' && answer.reason === 'update' ? 'update' : 'silent';
}

/** Dials all of a table's addresses together, and keeps the first that answers as its host. */
export function reachHost(
  room: Room,
  transport: Transport,
  giveUp: AbortSignal,
): Promise<Reached | ReachFailure> {
  const race = new AbortController();
  giveUp.addEventListener('abort', () => {
    race.abort();
  });
  return new Promise((resolve, reject) => {
    const attempts = tableAddresses(room.code).map(async (address) => {
      const result = await knock(room, transport, address, race.signal);
      if (typeof result === 'string') return result;
      if (race.signal.aborted) result.channel.close();
      else resolve(result);
      race.abort();
      return 'silent';
    });
    Promise.all(attempts).then((failures) => {
      resolve(MOST_TELLING.find((failure) => failures.includes(failure)) ?? 'absent');
    }, reject);
  });
}
