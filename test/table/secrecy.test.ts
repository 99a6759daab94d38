import { describe, expect, it } from 'vitest';
import { currentLink } from '../../src/session/match/scribe';
import { cardsIn, holdsBytes, valuesIn } from './support/traffic';
import { viewOf } from './support/checks';
import { World } from './support/world';

const sentTo = (world, { name }) =>
  world.network.traffic.filter(({ to }) => to === name).map(({ plain }) => plain);

describe('the traffic of a table', () => {
  it('shows a guest no card but its own and those played, until the hand is over', async () => {
    const world = new World();
    const [host, ...guests] = await world.lobby('hearts', 4);
    guests.push(await world.join({ watch: true }));
    world.network.traffic = [];
    await world.start();
    const link = currentLink(host.table.room.copy);

    for (const cards of [0, 1, 9, 30, 51]) {
      await world.play(() => viewOf(host).played.length === cards);
      await world.wait();
      for (const guest of guests) {
        const { hand, passed, played } = viewOf(guest);
        const held = [sentTo(world, guest), [...guest.store.records.values()]];
        expect(cardsIn(held)).toEqual(new Set([...hand, ...passed, ...played]));
        expect(holdsBytes(held, link)).toBe(false);
      }
    }
    await world.play(() => guests[0].match.verdict.hands === 1);
    expect(holdsBytes(sentTo(world, guests[0]), link)).toBe(true);
  });

  it('gives every card played the same size in the log', async () => {
    const world = new World();
    const [host] = await world.match('hearts', 4);
    await world.play(() => viewOf(host).played.length === 51);
    const plays = host.ledger.lines.filter(({ claim }) => claim?.prompt.startsWith('play'));
    expect(plays).toHaveLength(51);
    expect(new Set(plays.map(({ says }) => says.content.length)).size).toBe(1);
  });

  it('brings the referee no bid before the round closes', async () => {
    const world = new World();
    const [host, first, second] = await world.match('pure-skill', 3);
    world.network.traffic = [];
    await first.table.play(1, { type: 'bid', rank: 'Q' });
    await second.table.play(2, { type: 'bid', rank: 'J' });
    await world.wait(5000);
    const known = () => [...valuesIn([sentTo(world, host), [...host.store.records.values()]])];
    expect(host.match.seats.map(({ sealed }) => sealed)).toEqual([false, true, true]);
    expect(known().filter((value) => value === 'Q' || value === 'J')).toEqual([]);

    await host.table.play(0, { type: 'bid', rank: '2' });
    await world.wait();
    expect(known()).toEqual(expect.arrayContaining(['Q', 'J']));
  });
});
