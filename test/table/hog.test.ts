import { describe, expect, it } from 'vitest';
import { World } from './support/world';

const enter = (phone, line) => phone.table.enter(phone.person, line);
const viewOf = (phone, seat = phone.match.seats.findIndex(({ mine }) => mine)) =>
  phone.match.sights.find(({ viewer }) => viewer === seat).view;
const allCards = (phones) => phones.flatMap((phone) => viewOf(phone).hand).sort();

/** The numbers of two like cards, which nine cards of up to eight items always have. */
function pairOf(phone) {
  const { hand } = viewOf(phone);
  const place = hand.findIndex((item, index) => item === hand[index + 1]);
  return { numbers: `${place + 1}${place + 2}`, item: hand[place] };
}

describe('Hog by chat', () => {
  it('offers, accepts and refuses a false call, and posts only the talk', async () => {
    const world = new World();
    const [ann, ben, cai] = await world.match('hog', 3);
    const [offered, given] = [pairOf(ann), pairOf(ben)];
    await enter(ann, `/b ${offered.numbers}`);
    await world.wait();
    expect(viewOf(cai).offers).toEqual([{ id: 1, count: 2 }, null, null]);
    expect(await enter(ben, '/b 1 ann')).toEqual({ code: 'wrongCount', detail: '2' });
    await enter(ben, `/b ${given.numbers} ann`);
    expect(await enter(cai, 'hog')).toEqual({ code: 'falseHog' });
    await enter(cai, 'who is the hog?');
    await world.wait();
    expect(viewOf(ben).lastSwap).toEqual({ partner: 0, count: 2, gave: given.item, got: offered.item });
    expect(ann.state.chat.map(({ text }) => text)).toEqual(['who is the hog?']);
  });

  it('ends the round at the word hog, and everyone verifies the result', async () => {
    const world = new World();
    const phones = await world.match('hog', 3, { options: { target: 15 } });
    let turn = 0;
    const hogging = () => phones.find((phone) => new Set(viewOf(phone).hand).size === 1);
    while (!hogging()) {
      const phone = phones[turn++ % phones.length];
      const { seat, move } = world.nextMove(phone);
      await phone.table.play(seat, move);
      await world.wait();
    }
    const winner = hogging();
    await enter(winner, 'HOG!');
    await world.wait();
    for (const { match } of phones) {
      expect(match).toMatchObject({
        outcome: { winners: [phones.indexOf(winner)] },
        verdict: { status: 'verified' },
      });
    }
  });
});

describe('a race for one offer', () => {
  async function offerUp(latency) {
    const world = new World();
    world.network.latency = () => latency;
    const phones = await world.lobby('hog', 4);
    await world.wait(5000);
    await world.start();
    await world.wait(5000);
    await enter(phones[3], `/b ${pairOf(phones[3]).numbers}`);
    await world.wait(1000);
    return { world, phones, accept: (phone) => enter(phone, `/b ${pairOf(phone).numbers} Dev`) };
  }

  it('makes one trade, tells the other player, and loses no card', async () => {
    const { world, phones, accept } = await offerUp(20);
    const [, ben, cai, dev] = phones;
    const [cards, held] = [allCards(phones), viewOf(cai).hand];
    expect(await Promise.all([accept(ben), accept(cai)])).toEqual([undefined, undefined]);
    await world.wait();
    expect(viewOf(dev)).toMatchObject({ dealings: 2, lastTrade: { seat: 1, partner: 3 } });
    expect([ben.state.refused, cai.state.refused]).toEqual([undefined, { code: 'offerGone' }]);
    expect([allCards(phones), viewOf(cai).hand, cai.match.queue]).toEqual([cards, held, [2]]);
  });

  // The host's move is held for a round trip of 200 ms, and a guest's takes 100 ms to come.
  it.each([
    [90, 1],
    [110, 0],
  ])('with the host tapping %i ms before a guest, goes to seat %i', async (lead, winner) => {
    const { world, phones, accept } = await offerUp(100);
    const [ann, ben] = phones;
    await accept(ann);
    await world.wait(lead);
    await accept(ben);
    await world.wait(1000);
    expect(viewOf(ann).lastTrade.seat).toBe(winner);
    expect(phones[1 - winner].state.refused).toEqual({ code: 'offerGone' });
  });
});

describe('an away player', () => {
  it('can be traded with unasked, until their phone wakes', async () => {
    const world = new World();
    const phones = await world.match('hog', 3);
    const [ann, ben, cai] = phones;
    const cards = allCards(phones);
    const take = () => enter(ben, `/b ${pairOf(ben).numbers} Cai`);
    expect(await take()).toEqual({ code: 'noOffer' });
    cai.sleep();
    await world.until(() => viewOf(ben).away.includes(2));
    await take();
    await world.wait();
    expect(viewOf(ann).lastTrade).toEqual({ type: 'traded', seat: 1, partner: 2, count: 2 });
    cai.wake();
    await world.until(() => viewOf(ben).away.length === 0 && viewOf(cai).lastSwap);
    expect([await take(), allCards(phones)]).toEqual([{ code: 'noOffer' }, cards]);
  });

  it('who has left gets no bot, and can come back', async () => {
    const world = new World();
    const [ann, , cai] = await world.match('hog', 3);
    await cai.table.leaveSeat(2);
    await world.wait(20_000);
    expect(viewOf(ann)).toMatchObject({ away: [2], left: [2], dealings: 0 });
    await cai.table.edit({ type: 'offer', person: cai.person, willing: true });
    await world.wait();
    expect([viewOf(ann).away, cai.match.queue]).toEqual([[], [2]]);
  });
});

describe('bots', () => {
  it('take a person’s time over each move', async () => {
    const world = new World();
    world.tempo = 1;
    const [ann] = await world.lobby('hog', 1);
    // So many that the round outlasts the test.
    for (let bots = 0; bots < 7; bots++) await ann.table.edit({ type: 'addBot' });
    await ann.table.start();
    await world.until(() => ann.match.phase === 'playing');
    const times = [world.time.now];
    while (times.length < 9) {
      const last = ann.ledger.movedAt.get(1);
      await world.until(() => ann.ledger.movedAt.get(1) !== last);
      times.push(world.time.now);
    }
    const gaps = times.slice(1).map((time, place) => time - times[place]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(2500);
    expect(Math.max(...gaps)).toBeLessThan(8000);
    expect(new Set(gaps).size).toBeGreaterThan(4);
  });
});

describe('on one device', () => {
  it('the seats go round in turn, and a bot takes its turn with them', async () => {
    const world = new World();
    const phone = await world.phone().host('hog', { online: false });
    await phone.table.edit({ type: 'addPlayer', name: 'Ben' });
    await world.start();
    const movers = () =>
      [...phone.ledger.movedAt].sort((first, second) => first[1] - second[1]).map(([seat]) => seat);
    const asked = [];
    for (let turn = 0; turn < 4; turn++) {
      asked.push(phone.match.queue);
      await phone.table.play(phone.match.queue[0], { type: 'wait' });
      await world.wait(10_000);
      if (turn > 0) expect(movers()).toEqual(turn % 2 === 0 ? [1, 2, 0] : [0, 1, 2]);
    }
    expect(asked).toEqual([[0], [1], [0], [1]]);
  });
});
