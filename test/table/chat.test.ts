import { describe, expect, it } from 'vitest';
import { enter, heard } from './support/talk';
import { World } from './support/world';

describe('chat', () => {
  it('reaches everyone as text, late arrivals too, and survives a reload', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2);
    await enter(guest, ' <b>hi</b>\u202E  there ');
    await world.wait();
    await enter(host, '!!!');
    const late = await world.join();
    await world.wait();
    await guest.reload();
    for (const phone of [host, guest, late])
      expect(heard(phone)).toEqual(['Ben: <b>hi</b> there', 'Ann: !!!']);
  });

  it('boxes a whisper so that the host who carries it can’t read it', async () => {
    const world = new World();
    const [host, author, friend, other] = await world.lobby('hearts', 4);
    world.network.traffic = [];
    await enter(author, '/w cai shoot the moon');
    await world.wait();
    expect([host, author, friend, other].map(heard)).toEqual([
      [],
      ['Ben: shoot the moon'],
      ['Ben: shoot the moon'],
      [],
    ]);
    expect(world.network.traffic.filter(({ plain }) => Buffer.from(plain).includes('moon'))).toEqual([]);
  });

  it('refuses a message that is too long, and a whisper to nobody', async () => {
    const [host] = await new World().lobby('hearts', 1);
    expect(await enter(host, 'a'.repeat(1001))).toMatchObject({ code: 'tooLong' });
    expect(await enter(host, '/w Zed hello')).toEqual({ code: 'unknownPerson', detail: 'Zed' });
    expect(heard(host)).toEqual([]);
  });
});

describe('commands', () => {
  it('run a game of Hearts', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2);
    expect(await enter(guest, '/HELP')).toBe('help');
    expect(await enter(guest, '!start')).toEqual({ code: 'hostOnly' });
    await enter(host, '!bot');
    expect(host.state.lobby.people).toHaveLength(3);
    await enter(host, '!Start');
    await world.wait();
    await enter(host, '!end 30');
    await enter(host, '!pause');
    await world.wait();
    expect(guest.match).toMatchObject({ phase: 'paused', sights: [{ view: { target: 30 } }] });
    await enter(host, '!play');
    await world.wait();

    const cards = guest.match.sights[0].view.hand.slice(0, 3);
    expect(await enter(guest, `/play ${cards[0]}`)).toEqual({ code: 'passFirst' });
    expect(await enter(guest, '/dance')).toEqual({ code: 'unknownCommand' });
    await enter(guest, `/ PASS  ${cards.join(' ').toLowerCase()}`);
    await world.wait();
    expect(guest.match.sights[0].view.passed).toEqual(cards);
    expect(heard(guest)).toEqual(
      ['!bot', '!Start', '!end 30', '!pause', '!play'].map((said) => `Ann: ${said}`),
    );
  });
});
