import { expect, it } from 'vitest';
import { MAX_SCREENS } from '../../src/session/lobby';
import { isScreen, keepsCardsApart } from '../../src/session/screens';
import { World } from './support/world';

const AS_SCREEN = { name: '', watch: true, screen: true };
const shows = ({ state }) => isScreen(state.lobby, state.me);
const viewers = ({ match }) => match.sights.map(({ viewer }) => viewer);

it('hosts with no seat, and keeps cards apart only while everyone has a device of their own', async () => {
  const world = new World();
  const [tv, ben, cai] = await world.lobby('hearts', 3);
  expect(keepsCardsApart(ben.state.lobby)).toBe(false);
  await tv.table.edit({ type: 'screen', on: true });
  await tv.reload();
  await world.wait(8000);
  expect(ben.state.lobby.people.map(({ name }) => name)).toEqual(['Ben', 'Cai']);
  expect([shows(tv), keepsCardsApart(ben.state.lobby)]).toEqual([true, true]);
  await world.start();
  expect([tv, ben, cai].map(viewers)).toEqual([[null], [0], [1]]);
  expect(await ben.table.edit({ type: 'screen', on: true })).toEqual({ code: 'matchRunning' });

  await tv.table.toLobby();
  await tv.table.switchGame('mau-mau');
  await world.wait();
  await cai.table.edit({ type: 'addPlayer', name: 'Zoë' });
  await world.wait();
  expect([shows(tv), keepsCardsApart(ben.state.lobby)]).toEqual([true, false]);
  await tv.table.edit({ type: 'addPlayer', name: 'Ann' });
  expect(shows(tv)).toBe(false);
});

it('joins a match in play with no name, sees only the public board, and follows a new host', async () => {
  const world = new World();
  const [ann, ben, cai] = await world.match('hearts', 3);
  const tv = await world.join(AS_SCREEN);
  await ben.table.say(ben.person, 'Psst', cai.person);
  await world.wait();
  expect(tv.state.lobby.people).toHaveLength(4);
  expect([shows(tv), viewers(tv), tv.state.chat]).toEqual([true, [null], []]);
  expect(keepsCardsApart(ann.state.lobby)).toBe(false);

  ann.crash();
  await world.until(() => tv.state.lobby.host === ben.state.me && tv.state.connection.status === 'online');
  expect(shows(tv)).toBe(true);
  await tv.table.quit();
  await world.wait();
  expect(cai.state.lobby.screens).toEqual([]);
  expect(cai.state.lobby.cards).toHaveLength(3);
});

it('is limited in number, kept out by the lock, and removed only by the host', async () => {
  const world = new World();
  const [ann, ben] = await world.lobby('ghost', 2);
  for (let count = 0; count < MAX_SCREENS; count++) await world.join(AS_SCREEN);
  expect((await world.join(AS_SCREEN)).state.connection.failure).toBe('crowded');

  const tv = world.phones[2];
  ben.table.role.uplink.send({ type: 'edit', change: { type: 'dismiss', device: tv.state.me } });
  await world.wait();
  expect(ben.state.refused).toMatchObject({ code: 'hostOnly' });
  expect(await ann.table.edit({ type: 'dismiss', device: ben.state.me })).toEqual({ code: 'noSuchPerson' });
  await ann.table.edit({ type: 'dismiss', device: tv.state.me });
  await ann.table.edit({ type: 'lock', locked: true });
  await world.wait();
  expect(tv.state.connection.failure).toBe('removed');
  expect((await world.join(AS_SCREEN)).state.connection.failure).toBe('locked');
});
