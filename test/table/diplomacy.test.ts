// What Diplomacy asks of a table: seven seats, a clock for each kind of phase, and a pause for a replacement.
import { describe, expect, it } from 'vitest';
import { notation } from '../../src/games/diplomacy/notation';
import { phaseCode } from '../../src/games/diplomacy/position';
import { World } from './support/world';

const MINUTE = 60_000;
const viewOf = (phone) => phone.match.sights[0].view;
const phaseOf = (phone) => phaseCode(viewOf(phone).position.phase);

async function send(world, phone, text) {
  const seat = phone.match.seats.findIndex(({ mine }) => mine);
  expect(await phone.table.play(seat, notation.parse(text).move)).toBeUndefined();
  await world.wait();
}

async function austriaAndItaly(options = {}) {
  const world = new World();
  const phones = await world.match('diplomacy', 2, {
    options: { powers: 'chosen', vacant: 'disorder', ...options },
  });
  await send(world, phones[0], 'choose Austria');
  await send(world, phones[1], 'choose Italy');
  return [world, ...phones];
}

describe('a table of Diplomacy', () => {
  it('gives the other five powers to bots, and plays to the end year', async () => {
    const world = new World();
    const [host, guest] = await world.match('diplomacy', 2, { options: { endYear: '1902' } });
    expect(host.match.seats.map(({ control }) => control)).toEqual([
      'player',
      'player',
      ...Array(5).fill('bot'),
    ]);
    await world.playOut();
    expect(guest.match).toMatchObject({ phase: 'over', verdict: { status: 'verified' } });
  });

  it('counts the last orders that a power sent', async () => {
    const [world, austria, italy] = await austriaAndItaly();
    await send(world, italy, 'A Ven-Tyr');
    await send(world, italy, 'A Ven-Pie');
    await send(world, austria, 'A Vie-Tyr');
    const places = viewOf(austria).position.units.map(({ power, at }) => `${power} ${at}`);
    expect(places).toEqual(expect.arrayContaining(['ITALY PIE', 'AUSTRIA TYR']));
  });

  it('times a phase by its own clock, and waits where that is off', async () => {
    const [world, austria] = await austriaAndItaly({ moveClock: '2m' });
    await send(world, austria, 'A Vie-Tyr');
    await world.wait(1.8 * MINUTE);
    expect(phaseOf(austria)).toBe('S1901M');
    await world.wait(0.3 * MINUTE);
    await send(world, austria, 'A Tyr-Ven; F Tri S A Tyr-Ven');
    await world.wait(10 * MINUTE);
    expect(phaseOf(austria)).toBe('F1901R');
    expect(austria.match.seats[1]).toMatchObject({ awaited: true, deadline: undefined });
  });

  it('ends in mid-phase when the last member claims a shared win', async () => {
    const world = new World();
    const phones = await world.match('diplomacy', 6, { options: { vacant: 'disorder' } });
    for (const phone of [...phones, ...phones]) await send(world, phone, 'orders');
    await send(world, phones[1], 'orders');
    for (const phone of phones) await send(world, phone, `claim ${viewOf(phone).powers.join(' ')}`);
    expect(phones[3].match).toMatchObject({
      outcome: { winners: [0, 1, 2, 3, 4, 5] },
      verdict: { status: 'verified' },
    });
  });
});

describe('when a player resigns', () => {
  it('play pauses until a replacement has the power, who can’t be the one who resigned', async () => {
    const [world, host, guest] = await austriaAndItaly({ endYear: '1901' });
    await guest.table.leaveSeat(1);
    await world.wait(10 * MINUTE);
    expect(guest.match).toMatchObject({ phase: 'paused', awaitsReplacement: true });
    expect(await host.table.giveSeat(1, 'p2', 'replacement')).toMatchObject({ code: 'hasPlayed' });

    const late = await world.join({ watch: true });
    await late.table.edit({ type: 'offer', person: 'p3', willing: true });
    await world.wait();
    expect(await host.table.giveSeat(1, 'p3', 'replacement')).toBeUndefined();
    await world.wait();
    expect(late.match).toMatchObject({ phase: 'playing', queue: [1] });
    await world.playOut();
    expect(late.match.verdict.status).toBe('verified');
  });

  it('a bot takes over once the time for finding someone is up, and no clock has run meanwhile', async () => {
    const [world, host, guest] = await austriaAndItaly({ moveClock: '1m' });
    await guest.table.leaveSeat(1);
    await world.wait(2.9 * MINUTE);
    expect(host.match.phase).toBe('paused');
    await world.wait(0.2 * MINUTE);
    expect([host.match.phase, phaseOf(host)]).toEqual(['playing', 'S1901M']);
    await send(world, host, 'orders');
    expect(phaseOf(host)).toBe('F1901M');
  });

  it('the host may carry on at once', async () => {
    const [world, host, guest] = await austriaAndItaly();
    await guest.table.leaveSeat(1);
    await world.wait();
    await host.table.pause(false);
    await world.wait();
    expect(host.match).toMatchObject({ phase: 'playing', awaitsReplacement: false });
  });
});
