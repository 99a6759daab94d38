import { describe, expect, it } from 'vitest';
import { deckOf } from '../../src/engine/custom-deck';
import { range } from '../../src/engine/lists';
import { endorsementsNeeded, houseGameInUse } from '../../src/session/house/procedure';
import { houseGameId, listHouseGames, MAX_SHELVED } from '../../src/session/house/shelf';
import { messageSchema } from '../../src/session/link/messages';
import { hostTable } from '../../src/session/open';
import { KEYS } from '../../src/session/records';
import { decode, encode } from '../../src/crypto/encoding';
import type { Phone } from './support/phone';
import { World } from './support/world';

const SHORT = { target: 15 };
const deck = (size: number): string => deckOf(range(size).map((card) => `ворон ${card}`));

const houseAt = (phone: Phone) => phone.state.lobby.house;
const shelfOf = async (phone: Phone) => (await listHouseGames(phone.store)).map(({ name }) => name);
const shelves = (phones: Phone[]) => Promise.all(phones.map(shelfOf));

async function table(devices: number, game = 'hog') {
  const world = new World();
  const phones = await world.lobby(game, devices);
  /** Gives the refusal's code, if any, once the table has heard. */
  async function act(phone: Phone, type: string, more = {}) {
    const wish = { type, person: phone.person, proposal: houseAt(phone)?.proposals, ...more };
    const refusal = await phone.table.edit({ type: 'house', act: wish });
    await world.wait();
    return refusal?.code;
  }
  const propose = (phone: Phone, name = 'Quick', options: object = SHORT) =>
    act(phone, 'propose', { name, options });
  return { world, phones, act, propose };
}

describe('a proposal', () => {
  it('needs four others or a tenth of the table, or else everyone', () => {
    expect([1, 2, 4, 5, 6, 40, 41, 100].map(endorsementsNeeded)).toEqual([0, 1, 3, 4, 4, 4, 5, 10]);
  });

  it('from a guest is applied and shelved everywhere once the others endorse it', async () => {
    const { world, phones, act, propose } = await table(3);
    const [ann, ben, cai] = phones;
    const watcher = await world.join({ watch: true });
    await propose(ben, '  Пятница \u202E night ');
    expect([await act(ben, 'endorse'), await act(watcher, 'endorse')]).toEqual(['ownProposal', 'needsSeat']);
    expect(await act(cai, 'endorse', { person: ann.person })).toBe('needsSeat');
    await act(cai, 'endorse');
    await act(cai, 'endorse');
    expect([ann.state.lobby.options, await shelfOf(ann)]).toEqual([{ target: 60 }, []]);

    await act(ann, 'endorse');
    const content = { game: 'hog', name: 'Пятница night', options: SHORT };
    for (const phone of world.phones) {
      expect(phone.state.lobby.options).toEqual(SHORT);
      expect(await listHouseGames(phone.store)).toMatchObject([
        { ...content, by: 'Ben', id: houseGameId(content) },
      ]);
    }
  });

  it('is accepted by four at a larger table, where each person on a shared device counts', async () => {
    const { phones, act, propose } = await table(2);
    const [ann, ben] = phones;
    for (const name of ['Cy', 'Di', 'Ed', 'Flo']) await ann.table.edit({ type: 'addPlayer', name });
    await propose(ben);
    for (const { id } of ann.state.lobby.people.slice(2)) {
      expect(await shelfOf(ben)).toEqual([]);
      await act(ann, 'endorse', { person: id });
    }
    expect(await shelves(phones)).toEqual([['Quick'], ['Quick']]);
  });

  it('is simply kept by someone alone with bots', async () => {
    const { phones, propose } = await table(1);
    await phones[0].table.edit({ type: 'addBot' });
    await propose(phones[0]);
    expect(await shelves(phones)).toEqual([['Quick']]);
  });

  it('can be vetoed by the host alone, with a reason, and withdrawn by its proposer alone', async () => {
    const { phones, act, propose } = await table(3);
    const [ann, ben, cai] = phones;
    await propose(ben);
    expect(await propose(cai)).toBe('proposalOpen');
    expect(await act(cai, 'veto', { reason: 'No' })).toBe('hostOnly');
    for (const reason of [' ', 'x'.repeat(141)]) expect(await act(ann, 'veto', { reason })).toBe('badVeto');
    await act(ann, 'veto', { reason: 'Too short' });
    expect(houseAt(cai).rejected).toEqual({ name: 'Quick', how: 'vetoed', reason: 'Too short' });

    await propose(ben, 'Again');
    expect(await act(cai, 'endorse', { proposal: 1 })).toBe('proposalClosed');
    expect(await act(ann, 'withdraw')).toBe('proposerOnly');
    await act(ben, 'withdraw');
    expect([houseAt(cai).open, houseAt(cai).rejected.how]).toEqual([undefined, 'withdrawn']);
    expect(await shelves(phones)).toEqual([[], [], []]);
  });

  it('lapses without its proposer, and passes when the last who withheld stands up', async () => {
    const { world, phones, act, propose } = await table(4);
    const [ann, ben, cai, dev] = phones;
    await propose(dev);
    await dev.table.quit();
    await world.wait();
    expect(houseAt(ann).rejected.how).toBe('lapsed');
    await propose(ben);
    await act(ann, 'endorse');
    await cai.table.edit({ type: 'seat', person: cai.person, seated: false });
    await world.wait();
    expect(await shelves(phones)).toEqual([['Quick'], ['Quick'], ['Quick'], []]);
  });

  it('survives reloads, a new host and a match', async () => {
    const { world, phones, act, propose } = await table(3);
    const [ann, ben, cai] = phones;
    await propose(ben);
    await act(cai, 'endorse');
    for (const phone of phones) await phone.reload();
    await world.wait(10_000);
    await world.start();
    expect(await act(ann, 'endorse')).toBe('matchRunning');
    await ann.table.toLobby();
    await ann.table.handOver(cai.state.me);
    await world.wait(10_000);
    await act(ann, 'endorse');
    expect(await shelves(phones)).toEqual([['Quick'], ['Quick'], ['Quick']]);
  });

  it('is refused for a bad name or options, and is no message at all when oversized', async () => {
    const { phones, propose } = await table(2);
    const [, ben] = phones;
    for (const name of ['', '\u200D', 'x'.repeat(41)]) expect(await propose(ben, name)).toBe('badTitle');
    for (const options of [{ target: 1 }, { colour: 'red' }])
      expect(await propose(ben, 'Odd', options)).toBe('badOption');
    const isMessage = (more: object) => {
      const act = { type: 'propose', person: 'p2', name: 'Odd', options: {}, ...more };
      return !!decode(messageSchema, encode({ type: 'edit', change: { type: 'house', act } }));
    };
    const shapes = [
      {},
      { name: 'x'.repeat(401) },
      { options: { cards: 'x'.repeat(30_000) } },
      { options: { a: [] } },
    ];
    expect(shapes.map(isMessage)).toEqual([true, false, false, false]);
  });
});

describe('the shelf', () => {
  it('catches up on a device that was away, and is left alone on one that came later', async () => {
    const { world, phones, propose } = await table(1);
    const [ann] = phones;
    const away = await world.join({ watch: true });
    away.crash();
    await propose(ann);
    await propose(ann, 'Quick', { target: 30 });
    const late = await world.join();
    await away.restart();
    await world.wait(10_000);
    expect(await shelves([away, late])).toEqual([['Quick', 'Quick'], []]);
    expect(houseGameInUse(late.state.lobby).options).toEqual({ target: 30 });
  });

  it('does not get back a game that was removed, unless the table accepts it anew', async () => {
    const { world, phones, act, propose } = await table(2);
    const [ann, ben] = phones;
    await propose(ben);
    await act(ann, 'endorse');
    for (const phone of phones) {
      await phone.store.remove(await phone.store.keys(KEYS.house('')));
      await phone.reload();
    }
    await world.wait(10_000);
    await ben.table.quit();
    await world.wait();
    await world.join({}, ben);
    await world.wait();
    expect(await shelves(phones)).toEqual([[], []]);
    await propose(ben);
    await act(ann, 'endorse');
    expect(await shelves(phones)).toEqual([['Quick'], ['Quick']]);
  });

  it('takes no more than it has room for, and hides nothing behind a damaged record', async () => {
    const { phones, propose } = await table(1);
    const [ann] = phones;
    await ann.device.store.write(range(MAX_SHELVED - 1).map((id) => [KEYS.house(String(id)), { name: 7 }]));
    for (const name of ['Last', 'Over']) await propose(ann, name);
    expect(await shelfOf(ann)).toEqual(['Last']);
  });

  it('opens a table with what this version still allows', async () => {
    const phone = new World().phone();
    async function lobbyFor(options: object) {
      const house = { game: 'lantern', name: 'Ours', by: 'Ben', keptAt: 0, options };
      const wish = { game: 'lantern', name: 'Ann', online: false, house };
      return (await hostTable(await phone.boot(), wish)).state.lobby;
    }
    expect(houseGameInUse(await lobbyFor({ cards: deck(14) })).name).toBe('Ours');
    const outdated = await lobbyFor({ cards: deck(14), benches: 99, gone: true });
    expect([outdated.options, outdated.house]).toEqual([{ cards: deck(14), benches: 28 }, undefined]);
  });
});

describe('a custom deck', () => {
  it('is in the start entry, is dealt, and passes every device’s audit', async () => {
    const { world, phones, act, propose } = await table(3, 'lantern');
    const [ann, ben, cai] = phones;
    await propose(ben, 'Ravens', { cards: deck(60) });
    for (const phone of [ann, cai]) await act(phone, 'endorse');
    await world.start();
    await world.play(() => ben.match.sights[0].view.hand.length > 0);
    expect(ben.match.sights[0].view.hand).toEqual(Array(7).fill(expect.stringMatching(/^ворон/)));
    await ann.table.play(ann.match.sights[0].viewer, { type: 'end' });
    await world.playOut();
    await world.wait();
    for (const phone of phones) {
      expect([phone.ledger.start.options.cards, phone.match.verdict.status]).toEqual([deck(60), 'verified']);
    }
  });

  it('must go round, and leaves no trace in a match without it', async () => {
    const { world, phones } = await table(4, 'lantern');
    const [ann] = phones;
    await ann.table.edit({ type: 'options', options: { cards: deck(20) } });
    expect(await ann.table.start()).toEqual({ code: 'smallDeck' });
    await ann.table.edit({ type: 'options', options: { cards: '' } });
    await world.start();
    await ann.table.play(ann.match.sights[0].viewer, { type: 'end' });
    await world.playOut();
    await world.wait();
    expect([phones[1].ledger.start.options, phones[1].match.verdict.status]).toEqual([
      { benches: 28 },
      'verified',
    ]);
  });

  it('keeps the lobby small however many are accepted', async () => {
    const { phones, propose } = await table(1, 'lantern');
    const cards = deckOf(range(480).map((card) => String(card).padEnd(40, '灯')));
    for (const round of range(6)) await propose(phones[0], `Deck ${round}`, { cards });
    expect(await shelfOf(phones[0])).toHaveLength(6);
    expect(encode(phones[0].state.lobby).length).toBeLessThan(200_000);
  });
});
