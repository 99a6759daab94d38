import { expect, it } from 'vitest';
import { initialOptions } from '../../src/engine/options';
import { loadSummary } from '../../src/session/history';
import { hostTable } from '../../src/session/open';
import { hadGuests } from '../../src/session/rematch';
import { keyOf, peopleNamed, summaryOf } from './support/summaries';
import { World } from './support/world';

async function rematch(phone, like) {
  phone.table = await hostTable(await phone.boot(), { game: like.game, name: '', online: false, like });
  return phone.state.lobby;
}

it('keeps the options, pace, stakes, bots and this device’s players, and leaves the others’ seats free', async () => {
  const world = new World();
  const [host, guest] = await world.lobby('hearts', 2, { pace: 'relaxed' });
  await host.table.edit({ type: 'addBot' });
  await host.table.edit({ type: 'stakes', stakes: { occasion: 'exhibition' } });
  await guest.table.edit({ type: 'addPlayer', name: 'Zoë' });
  await world.wait();
  await world.start();
  const { options, stakes } = guest.state.lobby;
  const like = await loadSummary(guest.store, guest.match.id);
  await guest.table.close();

  const lobby = await rematch(guest, like);
  const { me } = guest.state;
  expect(hadGuests(like, me)).toBe(true);
  expect(lobby).toMatchObject({ options, stakes, pace: 'relaxed', host: me });
  expect(lobby.people).toMatchObject([
    { name: 'Ben', device: me },
    { name: 'Basil', level: 'medium' },
    { name: 'Zoë', device: me },
  ]);
  expect(guest.match).toBeUndefined();
  expect(await guest.table.start()).toBeUndefined();
});

it('keeps the switch for hints, on a guest’s device too', async () => {
  const world = new World();
  const [host, guest] = await world.lobby('pure-skill', 2);
  await host.table.edit({ type: 'hints', allowed: true });
  await world.start();
  await world.playOut();
  const like = await loadSummary(guest.store, guest.match.id);
  await guest.table.close();
  expect((await rematch(guest, like)).hints).toBe(true);
});

it('drops options and seats that the game no longer allows', async () => {
  const world = new World();
  const fields = world.kits.get('hearts').rules.options;
  const [number] = Object.keys(fields).filter((name) => fields[name].kind === 'integer');
  const [toggle] = Object.keys(fields).filter((name) => fields[name].kind !== 'integer');
  const players = peopleNamed(...'ABCDEFGHIJ').map((player) => ({ ...player, mine: true }));
  const options = { [number]: fields[number].initial + 1, [toggle]: 'nonsense', gone: true };
  const lobby = await rematch(world.phone(), summaryOf(1, { players, options }));
  expect(lobby.options).toEqual({ ...initialOptions(fields), [number]: options[number] });
  expect(lobby.people).toHaveLength(world.kits.get('hearts').about.maxSeats);
});

it('goes online only if another device took part', () => {
  const players = [...peopleNamed('Ada'), { name: 'Basil', bot: true, mine: false }];
  const refereedBy = (name) => summaryOf(1, { players, referee: { name: '', key: keyOf(name) } });
  expect(hadGuests(summaryOf(1, { players }), keyOf('Ada'))).toBe(false);
  expect(hadGuests(refereedBy('Ada'), keyOf('Ada’s new phone'))).toBe(false);
  expect(hadGuests(refereedBy('The television'), keyOf('Ada'))).toBe(true);
});
