import { describe, expect, it } from 'vitest';
import { initialOptions } from '../../src/engine/options';
import { shelf } from '../../src/games/shelf';
import { allowsHints } from '../../src/session/bots/hints';
import { tableLevel } from '../../src/session/bots/levels';
import { EVENING_GAP, total } from '../../src/session/evening';
import { listTables, loadSummary } from '../../src/session/history';
import { seatedIn } from '../../src/session/lobby';
import { World } from './support/world';

const seated = ({ state }) =>
  seatedIn(state.lobby).map(({ name, role }) => (role ? `${name}:${role}` : name));
const games = ({ state }) => [state.lobby.game, state.kit.about.id];
const winsOf = ({ state }) =>
  Object.fromEntries(state.evening.people.map(({ name, wins }) => [name, total(wins)]));
const channelTo = (host, guest) =>
  host.table.role.visitors.all.find(({ key }) => key === guest.state.me).channel;

async function switchTo(world, host, game) {
  expect(await host.table.switchGame(game)).toBeUndefined();
  await world.wait();
}

/** Plays the match out, and adds its winners to a count that is kept apart from the table's. */
async function finish(world, wins, phones = world.phones) {
  await world.playOut(phones);
  const { seats, outcome } = phones[0].match;
  for (const [seat, { name }] of seats.entries())
    wins[name] = (wins[name] ?? 0) + Number(outcome.winners.includes(seat));
}

describe('switching games', () => {
  it('takes everyone along from a result, with the code and the chat, and leaves history right', async () => {
    const world = new World();
    const phones = await world.match('pure-skill', 3);
    const [ann, ben] = phones;
    const { code } = ann.state;
    await ben.table.say(ben.person, 'Again?');
    await world.playOut();
    const first = ann.match.id;
    await switchTo(world, ann, 'mediocrity');
    for (const phone of phones) {
      expect(games(phone)).toEqual(['mediocrity', 'mediocrity']);
      expect(phone.state).toMatchObject({ code, match: undefined, chat: [{ text: 'Again?' }] });
      expect(await listTables(phone.store)).toMatchObject([{ code, game: 'mediocrity', match: undefined }]);
    }
    await world.start();
    await world.playOut();
    expect(ben.match.verdict.status).toBe('verified');
    expect(await loadSummary(ben.store, first)).toMatchObject({ game: 'pure-skill', status: 'finished' });
    expect(await loadSummary(ben.store, ben.match.id)).toMatchObject({ game: 'mediocrity' });
  });

  it('can start every game after the one before it', async () => {
    const world = new World();
    const host = await world.phone().host('hearts', { online: false });
    for (const name of ['Bo', 'Cy']) await host.table.edit({ type: 'addPlayer', name });
    for (const { id } of shelf) {
      await switchTo(world, host, id);
      expect(host.state.lobby.options).toEqual(initialOptions(world.kits.get(id).rules.options));
      await world.start();
      expect(host.match.phase, id).toBe('playing');
      await host.table.toLobby();
    }
    expect(host.state.evening.matches).toEqual([]);
  });

  it('benches those without room, seats them again before any bot, and leaves watchers be', async () => {
    const world = new World();
    const [ann, , cai] = await world.lobby('hearts', 3);
    await ann.table.edit({ type: 'addBot' });
    await world.join({ watch: true });
    await switchTo(world, ann, 'spades');
    expect(seated(cai)).toEqual(['Ann', 'Ben', 'Cai', 'Basil']);
    await switchTo(world, ann, 'tromino-go');
    expect(seated(cai)).toEqual(['Ann', 'Ben']);
    await world.start();
    await ann.table.toLobby();
    await switchTo(world, ann, 'lantern');
    expect(seated(cai)).toEqual(['Ann', 'Ben', 'Cai:judge']);
    await switchTo(world, ann, 'role-playing');
    expect(seated(cai)).toEqual(['Ann', 'Ben', 'Cai:judge']);
    await switchTo(world, ann, 'ghost');
    expect(seated(cai)).toEqual(['Ann', 'Ben', 'Cai']);
    expect(cai.state.lobby.people.at(-1)).toMatchObject({ name: 'Dev', seated: false });

    await switchTo(world, ann, 'tromino-go');
    await cai.table.edit({ type: 'seat', person: cai.person, seated: false });
    await world.wait();
    await switchTo(world, ann, 'ghost');
    expect(seated(cai)).toEqual(['Ann', 'Ben']);
  });

  it('keeps the pace, level, hints and occasion, and drops the prize, the duel and house games', async () => {
    const world = new World();
    const [ann, ben] = await world.lobby('hearts', 2, { pace: 'relaxed' });
    await ann.table.edit({ type: 'addBot' });
    await ann.table.edit({ type: 'tableLevel', level: 'hard' });
    await ann.table.edit({ type: 'hints', allowed: true });
    await ann.table.edit({ type: 'stakes', stakes: { occasion: 'exhibition', prize: 5, duel: true } });
    const act = { type: 'propose', person: ann.person, name: 'Ours', options: {} } as const;
    expect(await ann.table.edit({ type: 'house', act })).toBeUndefined();
    for (const game of ['mau-mau', 'hearts', 'viruses']) {
      await switchTo(world, ann, game);
      const { lobby, kit } = ben.state;
      expect([lobby.pace, tableLevel(lobby, kit), allowsHints(lobby, kit)]).toEqual([
        'relaxed',
        'hard',
        true,
      ]);
      expect(lobby.stakes).toEqual({ occasion: 'exhibition', prize: 0, ante: 0, duel: false });
      expect(lobby.house).toEqual({ proposals: 1, accepted: [] });
    }
    expect(ben.state.lobby.people.at(-1)).toMatchObject({ name: 'Basil', level: 'hard' });
  });

  it('brings along a guest who missed the end, one who slept, and a host who reloads', async () => {
    const world = new World();
    const [ann, ben, cai] = await world.match('pure-skill', 3);
    const dev = await world.join({ watch: true });
    await world.until(() => dev.match);
    const first = ann.match.id;
    dev.crash();
    await world.playOut([ann, ben, cai]);
    await switchTo(world, ann, 'hog');
    await world.start();
    await dev.restart();
    const seen = [];
    dev.table.subscribe(({ lobby, kit }) => seen.push(lobby.game === kit.about.id));
    await world.until(() => dev.match?.id === ann.match.id);
    expect(seen).not.toContain(false);
    expect(await loadSummary(dev.store, first)).toMatchObject({ status: 'finished' });

    ben.sleep();
    await ann.table.toLobby();
    await switchTo(world, ann, 'ghost');
    await ann.reload();
    await world.wait(20_000);
    ben.wake();
    await world.until(() => world.phones.every(({ state }) => state.lobby.game === 'ghost'));
    for (const phone of world.phones) expect(games(phone)).toEqual(['ghost', 'ghost']);
  });

  it('is for the host alone, between matches, and to a game that exists', async () => {
    const world = new World();
    const [ann, ben] = await world.lobby('ghost', 2);
    expect(await ben.table.switchGame('hog')).toEqual({ code: 'hostOnly' });
    expect(await ann.table.switchGame('chess')).toMatchObject({ code: 'badOption' });
    ben.table.role.uplink.send({ type: 'lobby', lobby: { ...ben.state.lobby, game: 'hog' } });
    await world.wait(8000);
    await world.start();
    expect(await ann.table.switchGame('hog')).toEqual({ code: 'matchRunning' });
    expect(games(ann)).toEqual(['ghost', 'ghost']);
  });

  it.each([
    ['lacks the game', async () => undefined],
    ['can’t fetch it', () => Promise.reject(new Error('offline'))],
    ['has other rules', async (kit) => ({ ...kit, rules: { ...kit.rules, version: 999 } })],
  ])('tells a device that %s to update, and keeps its seat', async (_, load) => {
    const world = new World();
    const [ann, ben] = await world.lobby('ghost', 2);
    ben.device.loadKit = (game) => load(world.kits.get(game));
    await switchTo(world, ann, 'hog');
    expect(ben.state.connection).toEqual({ status: 'failed', failure: 'update' });
    expect(games(ben)).toEqual(['ghost', 'ghost']);
    await ben.reload();
    await world.until(() => ben.state.lobby.game === 'hog');
    expect(seated(ben)).toEqual(['Ann', 'Ben']);
  });

  it.each([
    ['another game for the match in play', { game: 'hog' }],
    ['a tally that makes no sense', { evening: { matches: [{ game: 'hog', count: -1 }], people: [] } }],
  ])('ignores a host who sends %s', async (_, fields) => {
    const world = new World();
    const [ann, ben] = await world.match('ghost', 2);
    const before = ben.state.lobby;
    const { version } = world.kits.get('hog').rules;
    const link = ben.table.role.uplink.channel;
    channelTo(ann, ben).send({ type: 'lobby', lobby: { ...before, ...fields }, rules: { version } });
    await world.until(() => !link.open);
    expect(ben.state.lobby).toEqual(before);
    expect(games(ben)).toEqual(['ghost', 'ghost']);
    await world.playOut();
  });
});

describe('the tally', () => {
  it('counts each match once on every device, through reloads, a lost host, a handover and a latecomer', async () => {
    const world = new World();
    const [ann, ben, cai] = await world.match('pure-skill', 3);
    const wins = {};
    await finish(world, wins);
    await ann.reload();
    await ben.reload();
    await world.wait(8000);
    expect(winsOf(ben)).toEqual(wins);
    await switchTo(world, ann, 'mediocrity');
    await world.start();

    ann.crash();
    await world.until(() => ben.state.hosting);
    await ann.restart();
    await world.until(() => !ann.state.hosting && ann.state.connection.status === 'online');
    await finish(world, wins);
    await ben.table.handOver(cai.state.me);
    await world.wait(15_000);
    expect(await cai.table.start()).toBeUndefined();
    await world.wait();
    await finish(world, wins);
    const dev = await world.join({ watch: true });
    await world.until(() => dev.match?.phase === 'over');

    for (const leave of [() => undefined, () => cai.table.toLobby()]) {
      await leave();
      await world.wait();
      for (const phone of world.phones) {
        expect(phone.state.evening).toEqual(cai.state.evening);
        expect(winsOf(phone)).toEqual(wins);
      }
      expect(dev.state.evening.matches).toEqual([
        { game: 'pure-skill', count: 1 },
        { game: 'mediocrity', count: 2 },
      ]);
    }
  });

  it('knows someone who has left and come back, and is cleared only by the host', async () => {
    const world = new World();
    const [ann, ben] = await world.match('pure-skill', 2);
    const wins = {};
    await finish(world, wins);
    await ann.table.toLobby();
    await world.wait();
    await ben.table.quit();
    await world.wait();
    await world.join({}, ben);
    await world.start();
    await finish(world, wins);
    expect(ann.state.evening.people).toHaveLength(3);
    expect(winsOf(ben)).toEqual(wins);

    ben.table.role.uplink.send({ type: 'edit', change: { type: 'newEvening' } });
    await world.wait();
    expect(ben.state.refused).toMatchObject({ code: 'hostOnly' });
    await ann.table.edit({ type: 'newEvening' });
    await ann.table.toLobby();
    await world.wait();
    expect(ben.state.evening).toMatchObject({ matches: [], people: [] });
  });

  it('starts afresh after a long gap, on one device too, but not for a new host’s wrong clock', async () => {
    const world = new World();
    const [ann, ben] = await world.match('pure-skill', 2);
    await world.playOut();
    ben.clockError = 4 * EVENING_GAP;
    await ann.table.handOver(ben.state.me);
    await world.wait(15_000);
    expect(total(ben.state.evening.matches)).toBe(1);

    const cai = await world.phone().host('pure-skill', { online: false });
    await cai.table.start();
    await world.playOut([cai]);
    cai.clockError = EVENING_GAP - 60_000;
    await cai.reload();
    await world.wait();
    expect(total(cai.state.evening.matches)).toBe(1);
    await world.wait(62_000);
    expect(cai.state).toMatchObject({ match: { phase: 'over' }, evening: { matches: [] } });
    await cai.table.start();
    await world.playOut([cai]);
    expect(total(cai.state.evening.matches)).toBe(1);
  });
});
