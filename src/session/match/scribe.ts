import { randomBytes } from '../../crypto/hash';
import type { GameKit } from '../../engine/kit';
import { lockMove } from '../../engine/log/chains';
import { isStep, PROTOCOL, signEntry, type Draft } from '../../engine/log/entries';
import type { Line } from '../../engine/log/ledger';
import { seatedIn, type Lobby } from '../lobby';
import type { Device } from '../ports';
import { MatchCopy } from './copy';

/** Signs and stores the first entry of a match among the lobby's seated people. */
export async function writeStart(
  device: Device,
  code: string,
  lobby: Lobby,
  kit: GameKit,
): Promise<MatchCopy> {
  const says: Draft = {
    type: 'start',
    protocol: PROTOCOL,
    game: kit.about.id,
    version: kit.rules.version,
    data: kit.rules.data,
    dealt: kit.rules.dealing !== undefined,
    options: lobby.options,
    pace: kit.rules.pace?.(lobby.options) ?? lobby.pace,
    stakes: lobby.stakes,
    referee: device.identity.key,
    reign: lobby.reign,
    cards: lobby.cards.filter(
      ({ key }) => key === lobby.host || seatedIn(lobby).some(({ device }) => device === key),
    ),
    seats: seatedIn(lobby).map(({ id, name, device, level, role }) => ({
      person: id,
      name,
      device,
      level,
      role,
    })),
    salt: randomBytes(32),
  };
  const start = await signEntry(device.identity, '', {
    index: 0,
    time: Math.floor(device.clock.now()),
    says,
  });
  const copy = await MatchCopy.from(device, code, start);
  if (!copy) throw new Error('The lobby does not make a valid first entry');
  await copy.save();
  return copy;
}

export function currentLink({ links }: MatchCopy): Uint8Array {
  const link = links.current;
  if (!link) throw new Error('This device does not hold the link of the hand');
  return link;
}

/** Hides a dealt hand's moves, and in any other game opens each step's link with it. */
function withSecrets(copy: MatchCopy, draft: Draft): Draft {
  if (!isStep(draft)) return draft;
  if (!copy.ledger.start.dealt) return { ...draft, link: currentLink(copy) };
  if (!('content' in draft)) return draft;
  return { ...draft, content: lockMove(currentLink(copy), copy.ledger.head.hash, draft.content) };
}

/** Signs, runs and stores the next entry. If the ledger won't have it, throws a `Breach` and changes nothing. */
export async function writeEntry({ identity, clock }: Device, copy: MatchCopy, draft: Draft): Promise<Line> {
  const { ledger, audit } = copy;
  const entry = {
    index: ledger.lines.length,
    previous: ledger.head.hash,
    time: Math.floor(clock.now()),
    says: withSecrets(copy, draft),
  };
  const line = await ledger.append(await signEntry(identity, ledger.id, entry), true);
  audit.catchUp();
  await copy.save();
  return line;
}
