import { describe, expect, it } from 'vitest';
import { viewOf } from './support/checks';
import { World } from './support/world';

const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];

const timeouts = (phone) => phone.ledger.lines.filter(({ says }) => says.type === 'timeout').length;
const secondsLeft = (phone, seat) =>
  Math.round((phone.match.seats[seat].deadline - phone.device.clock.now()) / SECOND);

// At a quick pace there are 45 seconds for the pass.
describe('a short clock', () => {
  it('is off unless the table chose a pace', async () => {
    const world = new World();
    const [host] = await world.match('hearts', 2);
    await world.wait(600 * SECOND);
    expect(timeouts(host)).toBe(0);
  });

  it('makes the automatic move when it runs out, and stands still during a pause', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, { pace: 'quick' });
    await world.wait(15 * SECOND);
    await host.table.pause(true);
    await world.wait(100 * SECOND);
    const pass = { type: 'pass', cards: viewOf(guest).hand.slice(0, 3) };
    expect(await guest.table.play(1, pass)).toEqual({ code: 'paused' });
    await host.table.pause(false);
    await world.wait(29 * SECOND);
    expect(viewOf(guest).phase).toBe('passing');
    await world.wait(2 * SECOND);
    expect(viewOf(guest).phase).toBe('playing');
  });

  it('shows the same time on a guest whose own clock is a day out', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2, { pace: 'quick' });
    guest.clockError = DAY;
    await world.start();
    await world.wait(10 * SECOND);
    expect([secondsLeft(host, 1), secondsLeft(guest, 1)]).toEqual([35, 35]);
  });

  it.each([
    ['reloads', (host) => host.reload()],
    ['has its clock set forward', (host) => (host.clockError = DAY)],
    ['has its clock set back', (host) => (host.clockError = -DAY)],
  ])('goes on where it was when the referee %s', async (_, mishap) => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, { pace: 'quick' });
    await world.wait(15 * SECOND);
    await mishap(host);
    await world.wait(27 * SECOND);
    expect(timeouts(guest)).toBe(0);
    await world.wait(10 * SECOND);
    expect(timeouts(guest)).toBe(2);
  });

  it.each([
    ['asleep', (host) => host.sleep(), (host) => host.wake()],
    ['cut off', (host, { zones }) => zones.set(host.name, 1), (_, { zones }) => zones.clear()],
  ])('stops while the referee is %s', async (_, go, come) => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, { pace: 'quick' });
    go(host, world.network);
    await world.wait(600 * SECOND);
    come(host, world.network);
    await world.until(() => guest.match.seats[1].deadline);
    expect(timeouts(host)).toBe(0);
    expect(secondsLeft(guest, 1)).toBeGreaterThan(35);
  });

  it('runs for a player who sleeps while others are there', async () => {
    const world = new World();
    const [host, sleeper] = await world.match('hearts', 3, { pace: 'quick' });
    sleeper.sleep();
    await world.wait(46 * SECOND);
    expect(viewOf(host).phase).toBe('playing');
  });
});

describe('a clock of days', () => {
  async function apart(world, milliseconds) {
    for (const { table } of world.phones) await table.close();
    world.time.skip(milliseconds);
  }

  it('runs on the calendar', async () => {
    const world = new World();
    const [host] = await world.match('hearts', 2, { pace: 'days' });
    await apart(world, 2 * DAY);
    await host.restart();
    await world.wait(10 * SECOND);
    expect(secondsLeft(host, 1) / 3600).toBeCloseTo(24, 1);
  });

  it('runs on the calendar for a newly elected referee too', async () => {
    const world = new World();
    const [, ...guests] = await world.match('hearts', 3, { pace: 'days' });
    await apart(world, 2 * DAY);
    for (const guest of guests) await guest.restart();
    await world.wait(20 * SECOND);
    expect(secondsLeft(guests[1], 0) / 3600).toBeCloseTo(24, 1);
  });

  it('gives an overdue player one hour of the referee’s presence, in which a waiting move arrives', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, { pace: 'days' });
    await host.table.close();
    const cards = viewOf(guest).hand.slice(0, 3);
    await guest.table.play(1, { type: 'pass', cards });
    await apart(world, 9 * DAY);
    await host.restart();
    await world.wait(HOUR / 2);
    await apart(world, DAY);
    for (const phone of [host, guest]) await phone.restart();
    await world.wait(HOUR / 2 - 60 * SECOND);
    expect([timeouts(host), viewOf(guest).passed]).toEqual([0, cards]);
    await world.wait(120 * SECOND);
    expect(timeouts(host)).toBe(1);
  });
});
