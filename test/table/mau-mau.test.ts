import { describe, expect, it } from 'vitest';
import { text } from '../../src/games/mau-mau/text/en';
import { World } from './support/world';

const enter = (phone, line) => phone.table.enter(phone.person, line);
const heard = (phone) => phone.state.chat.map(({ from, text }) => `${from.name}: ${text}`);
const viewOf = (phone) => phone.match.sights[0].view;
const seated = (phone) => phone.state.lobby.people.filter(({ seated }) => seated).map(({ name }) => name);

const SUITS = { C: 'kreuz', D: 'karo', S: 'pik', H: 'herz' };
const RANKS = { J: 'bube', Q: 'dame', K: 'könig', A: 'ass' };

function inGerman({ type, card, suit }, short) {
  const say = (verb, rest = '') => `${short ? verb[0] : verb} ${rest}`;
  if (type === 'wish') return say('wunsch', SUITS[suit]);
  if (type !== 'play') return say(type === 'draw' ? 'ziehen' : 'weiter');
  const rank = card.slice(0, -1);
  return say('spielen', `${SUITS[card.at(-1)]} ${RANKS[rank] ?? rank}`);
}

describe('Mau-Mau by chat', () => {
  it('is played to the end in German, long and short, and none of it is posted', async () => {
    const world = new World(2);
    const phones = await world.match('mau-mau', 3);
    const kinds = new Set();
    for (let moves = 0; phones[0].match.phase === 'playing'; moves++) {
      const phone = phones.find(({ match }) => match.queue.length > 0);
      const { move } = world.nextMove(phone);
      kinds.add(move.type);
      expect(await enter(phone, inGerman(move, moves % 2 === 1))).toBeUndefined();
      await world.wait();
      expect(viewOf(phone).moves).toBe(moves + 1);
    }
    expect([...kinds].sort()).toEqual(['draw', 'pass', 'play', 'wish']);
    for (const phone of phones) expect([phone.match.phase, heard(phone)]).toEqual(['over', []]);
  });

  it('leaves talk and whispers alone', async () => {
    const world = new World();
    const [host, guest] = await world.match('mau-mau', 2);
    const talk = ['ja', 'weiter', 'k', 'spielen wir noch eine?', 'karo 9'];
    for (const line of [...talk, '/w Ann herz']) await enter(guest, line);
    await world.wait();
    expect(heard(host)).toEqual([...talk, 'herz'].map((line) => `Ben: ${line}`));
    expect(await enter(guest, 'spielen karo 9')).toEqual({ code: 'notYourTurn' });
  });

  it('answers karten and tipp to the asker alone', async () => {
    const world = new World();
    const [host, guest] = await world.match('mau-mau', 2);
    const replyTo = async (line) => {
      const { topic, view } = await enter(host, line);
      return text.reply(topic, view, { type: 'draw' });
    };
    expect(await replyTo('karten')).toMatch(
      /^You hold (the \w+ of \w+,? ){4}and the \w+ of \w+\. On top is the/,
    );
    expect(await replyTo('tipp')).toMatch(/^Tips are off/);
    await enter(host, '!maumau +tipps');
    await world.wait();
    expect(await replyTo('t')).toBe('Tip: Draw a card.');
    expect(heard(guest)).toEqual(['Ann: !maumau +tipps']);
  });

  it('takes settings from the host alone, within their limits', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('mau-mau', 2);
    await enter(host, '!maumau *sonderkarten a0xk');
    await enter(host, '!maumau an ki 2 karten 7 blatt poker');
    expect(await enter(host, '!maumau karten 13')).toEqual({ code: 'badOption', detail: 'cards' });
    expect(await enter(guest, '!maumau karten 3')).toEqual({ code: 'hostOnly' });
    await enter(host, '!maumau +bot');
    await enter(host, '!maumau +bot');
    await enter(host, '!maumau -bot');
    await world.wait();
    await world.start();
    expect(viewOf(guest)).toMatchObject({
      counts: [7, 7, 7],
      stock: 30,
      house: { botLevel: 2, powers: { drawTwo: 'A', skip: '10', reverse: null, wish: 'K' } },
    });
    expect(await enter(host, '!maumau +ln7')).toEqual({ code: 'matchRunning' });
  });

  it('stops with no result at killgame', async () => {
    const world = new World();
    const [host, guest] = await world.match('mau-mau', 2);
    expect(await enter(guest, '!maumau killgame')).toEqual({ code: 'hostOnly' });
    const { ledger } = guest;
    await enter(host, '!maumau killgame');
    await world.wait();
    expect([host.match, guest.match, ledger.abandoned]).toEqual([undefined, undefined, true]);
  });
});

describe('the countdown', () => {
  it('lasts as long as the table says, and seats whoever says ja', async () => {
    const world = new World();
    const [host] = await world.lobby('mau-mau', 1);
    const [keen, shy] = [await world.join({ watch: true }), await world.join({ watch: true })];
    await enter(host, '!maumau zeit 1');
    await enter(host, '!maumau');
    await world.wait(30_000);
    expect(Math.round((shy.state.startsAt - world.time.now) / 1000)).toBe(30);
    await enter(keen, 'Ja');
    await world.wait(29_000);
    expect([host.match, seated(host)]).toEqual([undefined, ['Ann', 'Ben']]);
    await world.wait(2000);
    expect(shy.match).toMatchObject({ phase: 'playing', seats: [{ name: 'Ann' }, { name: 'Ben' }] });
  });

  it('gives a lone player a bot', async () => {
    const world = new World();
    const [host] = await world.lobby('mau-mau', 1);
    await enter(host, '!maumau');
    await world.wait(181_000);
    expect(host.match.seats.map(({ control }) => control)).toEqual(['player', 'bot']);
  });
});

describe('latecomers', () => {
  it('are turned away unless the table allows them', async () => {
    const world = new World();
    await world.match('mau-mau', 2);
    expect((await world.join()).state.connection).toEqual({ status: 'failed', failure: 'started' });
    const watcher = await world.join({ watch: true });
    await world.wait();
    expect(await enter(watcher, '!maumau')).toEqual({ code: 'noLateJoin' });
  });

  it('get a full hand by arriving or by asking, and verify the match', async () => {
    const world = new World();
    const [host] = await world.match('mau-mau', 3, { options: { lateJoin: true } });
    await world.play(() => viewOf(host).moves >= 3);
    const [arrival, watcher] = [await world.join(), await world.join({ watch: true })];
    await world.wait();
    expect(viewOf(host).counts).toHaveLength(4);
    await enter(watcher, '!maumau');
    await world.wait();
    expect([arrival, watcher].map((phone) => [viewOf(phone).seat, viewOf(phone).hand.length])).toEqual([
      [3, 5],
      [4, 5],
    ]);
    await world.playOut();
    for (const { match } of world.phones) expect(match.verdict).toMatchObject({ status: 'verified' });
  });

  it('include someone who left', async () => {
    const world = new World();
    const [host, guest] = await world.match('mau-mau', 3, { options: { lateJoin: true } });
    const { hand } = viewOf(guest);
    await guest.table.leaveSeat(1);
    await world.wait();
    expect(host.match.seats[1].control).toBe('left');
    await enter(guest, '!maumau');
    await world.wait();
    expect([host.match.seats[1].control, viewOf(guest).hand]).toEqual(['player', hand]);
  });
});

describe('autoplay', () => {
  it('plays for whoever asks, until they are back', async () => {
    const world = new World();
    const [host, guest] = await world.match('mau-mau', 2, { options: { cards: 12 } });
    await enter(guest, '!maumau +auto');
    await world.wait();
    await world.play(
      () => viewOf(host).recent.some(({ seat, type }) => seat === 1 && type === 'played'),
      [host],
    );
    await enter(guest, '!maumau -auto');
    await world.wait();
    expect(host.match.seats[1].control).toBe('player');
  });

  it('is refused where the table bars it', async () => {
    const world = new World();
    const [host, guest] = await world.match('mau-mau', 2, { options: { autoplay: false } });
    await enter(guest, '!maumau +auto');
    await world.wait();
    expect([guest.state.refused, host.match.seats[1].control]).toEqual([{ code: 'noAutoplay' }, 'player']);
  });
});
