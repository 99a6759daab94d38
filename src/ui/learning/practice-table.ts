import { hostTable, resumeTable } from '../../session/open';
import type { Device } from '../../session/ports';
import { laidForPractice, practiceStore } from '../../session/practice';
import type { TableSession } from '../../session/state';
import { discardDrafts } from '../../widgets/drafts.svelte';
import { preferences } from '../app/preferences.svelte';
import { router } from '../app/router.svelte';
import { links } from '../app/routes';
import { thisDevice } from '../table/device';
import { learningText } from '../text';
import { loadPractice } from './load';
import { coaching, tableLeft } from './memory';
import { PRACTICE_CODE, takeRequest } from './request';

async function practiceDevice(): Promise<Device> {
  const device = await thisDevice();
  return { ...device, store: practiceStore(device.store) };
}

async function clear({ store }: Device): Promise<void> {
  const { match } = coaching.read();
  if (match) discardDrafts(match);
  await store.remove(await store.keys(''));
}

async function begin(device: Device, game: string): Promise<TableSession> {
  const practice = await loadPractice(game);
  await clear(device);
  const table = await hostTable(device, {
    game,
    name: preferences.values.name || learningText.learner,
    online: false,
    code: PRACTICE_CODE,
    lay: (lobby, kit) => laidForPractice(lobby, kit, practice),
  });
  await table.start();
  return table;
}

/** A practice that was begun under other rules starts again. */
async function resume(device: Device): Promise<TableSession | undefined> {
  const table = await resumeTable(device, PRACTICE_CODE);
  const { match, lobby } = table?.state ?? {};
  if (!table || !lobby || (match && match.phase !== 'outdated')) return table;
  await table.close();
  return begin(device, lobby.game);
}

function goBack(): void {
  const code = tableLeft.read();
  router.leave(code ? links.table(code) : links.home);
}

/** A chat command can stop a match. The lobby must not follow, where people could start one that is never kept. */
function finishWhenStopped(session: TableSession): void {
  let playing = false;
  session.subscribe(({ lobby }) => {
    if (playing && !lobby?.match) void finishPractice(session);
    playing = lobby?.match !== undefined;
  });
}

/** The practice that was just asked for, or else the stored one. With neither, it goes Home. */
export async function enterPractice(): Promise<TableSession | undefined> {
  const device = await practiceDevice();
  const game = takeRequest();
  const session = await (game ? begin(device, game) : resume(device));
  if (session) finishWhenStopped(session);
  else router.leave(links.home);
  return session;
}

export async function finishPractice(session: TableSession): Promise<void> {
  await session.close();
  await clear(await practiceDevice());
  goBack();
}
