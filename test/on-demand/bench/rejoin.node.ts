// Plays the match that rejoin.browser.ts opens, and leaves it in build/: as stored near its end, and as a file.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { test } from 'vitest';
import { hash } from '../../../src/crypto/hash';
import { exportMatch } from '../../../src/session/export';
import { expectOneVerifiedResult, viewOf } from '../../table/support/checks';
import { World } from '../../table/support/world';

test('a whole match of Hearts is played', async () => {
  const world = new World();
  const phones = await world.match('hearts', 4);
  const [host, guest] = phones;
  const recordsOf = ({ store, name }) => [...store.records, ['identity', hash('test identity', name)]];
  let stored: Uint8Array;
  // The guest's last card of each hand may be its last of the match.
  const isLastCard = () => guest.match.queue.length > 0 && viewOf(guest).hand.length === 1;
  const isOver = () => phones.every(({ match }) => match.phase === 'over');
  for (await world.play(isLastCard); !isOver(); await world.play(() => isLastCard() || isOver())) {
    await world.wait();
    const table = {
      code: host.state.code,
      entries: host.match.entries,
      host: recordsOf(host),
      guest: recordsOf(guest),
    };
    stored = encode(table, { ignoreUndefined: true });
    await world.play(() => !isLastCard());
  }
  await expectOneVerifiedResult(phones);

  mkdirSync('build', { recursive: true });
  writeFileSync('build/hearts.msgpack', stored);
  writeFileSync('build/hearts.json', await exportMatch(host.store, host.match.id, host.device.loadKit));
});
