import { describe, expect, it } from 'vitest';
import { rulingStatement } from '../../src/engine/log/motion';
import { MOTION_PERIODS } from '../../src/engine/pace';
import { CrookedReferee, smuggle } from './support/cheats';
import { expectOneVerifiedResult, playCards, SHORT } from './support/checks';
import { done, expectCaught, forgePetition, summaryAt, vote } from './support/table-rules';
import { World } from './support/world';

const QUICK = MOTION_PERIODS.quick;
/** A match that timeouts never bring to an end. */
const ENDLESS = { options: { rounds: 1000 }, pace: 'quick' };

async function moribund(devices: number, game = 'tally', settings: object = ENDLESS) {
  const world = new World();
  const phones = await world.match(game, devices, settings);
  await done(world, phones[0].table.rules.declareMoribund());
  return { world, phones };
}

/** Ben disputes Ann's play. */
async function disputed(devices: number, game = 'tally', settings: object = ENDLESS) {
  const world = new World();
  const phones = await world.match(game, devices, settings);
  await done(world, phones[1].table.rules.dispute(1, '  Ann  peeked ', 0));
  return { world, phones, entry: phones[0].match.motion.entry };
}

async function expectEnded(phones, ending) {
  for (const phone of phones) {
    expect(phone.match).toMatchObject({ phase: 'abandoned', ending, verdict: { status: 'verified' } });
    expect(await summaryAt(phone)).toMatchObject({ status: 'abandoned', ending, winners: [] });
  }
}

describe('a moribund match', () => {
  it('ends when the time is up, if under a third object, and its hand is opened', async () => {
    const { world, phones } = await moribund(4, 'hearts', SHORT);
    expect(await phones[1].table.rules.declareMoribund()).toEqual({ code: 'hostOnly' });
    await vote(world, phones[1], 1, 'playOn');
    await playCards(world, 2);
    await world.wait(phones[2].match.motion.deadline - world.time.now - 2000);
    expect(phones[2].match.phase).toBe('playing');
    await world.wait(3000);
    await expectEnded(phones, 'moribund');
  });

  it('goes on once a third object, bots aside', async () => {
    const { world, phones } = await moribund(3, 'hearts', SHORT);
    await vote(world, phones[2], 2, 'playOn');
    expect(phones[1].match).toMatchObject({
      motion: undefined,
      decided: [{ kind: 'moribund', result: 'playOn' }],
    });
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it('ends as soon as too few are left to object', async () => {
    const { world, phones } = await moribund(4);
    await vote(world, phones[1], 1, 'end');
    expect(phones[0].match.phase).toBe('playing');
    await vote(world, phones[2], 2, 'end');
    await expectEnded(phones, 'moribund');
  });

  it('ends when the only other player has gone, counting no time while the referee is away', async () => {
    const { world, phones } = await moribund(2);
    const [host, guest] = phones;
    guest.crash();
    await world.wait(QUICK / 2);
    host.crash();
    await world.wait(2 * QUICK);
    await host.restart();
    await world.wait(QUICK / 4);
    expect(host.match.motion).toBeDefined();
    await world.wait(QUICK / 2);
    await expectEnded([host], 'moribund');
  });

  it('of days leaves an hour to object to a referee who was away for all of them', async () => {
    const { world, phones } = await moribund(2, 'tally', { pace: 'days' });
    const [host, guest] = phones;
    host.clockError = 2 * MOTION_PERIODS.days;
    await host.reload();
    await world.wait(10_000);
    expect((guest.match.motion.deadline - world.time.now) / 60_000).toBeCloseTo(60, 0);
    await vote(world, guest, 1, 'playOn');
    expect(host.match).toMatchObject({ phase: 'playing', motion: undefined });
  });

  it('can be called off, and works on one device', async () => {
    const world = new World();
    const phone = await world.phone().host('pure-skill', { online: false });
    await phone.table.edit({ type: 'addPlayer', name: 'Ben' });
    await world.start();
    await done(world, phone.table.rules.declareMoribund());
    await done(world, phone.table.rules.recallMoribund(phone.match.motion.entry));
    expect(phone.match.decided).toMatchObject([{ result: 'withdrawn' }]);
    await done(world, phone.table.rules.declareMoribund());
    await vote(world, phone, 0, 'end');
    await phone.reload();
    expect(await phone.table.rules.vote(0, phone.match.motion.entry, 'playOn')).toEqual({
      code: 'votedAlready',
    });
    await vote(world, phone, 1, 'end');
    await expectEnded([phone], 'moribund');
  });
});

describe('a dispute', () => {
  it('stops play and the clocks until it is withdrawn, and can’t be raised again at once', async () => {
    const { world, phones, entry } = await disputed(3);
    const [host, guest] = phones;
    const { step } = host.match;
    expect(host.match).toMatchObject({
      phase: 'paused',
      motion: { dispute: { seat: 1, reason: 'Ann peeked' } },
    });
    expect(await host.table.play(0, { type: 'pick', number: 1 })).toEqual({ code: 'paused' });
    expect(await host.table.pause(false)).toEqual({ code: 'disputed' });
    expect(await host.table.rules.withdraw(0, entry)).toEqual({ code: 'notYourSay' });
    expect(await host.table.rules.vote(0, entry, 'playOn')).toEqual({ code: 'notYourSay' });
    expect(await host.table.rules.declareMoribund()).toEqual({ code: 'motionOpen' });
    await world.wait(QUICK - 5000);
    await done(world, guest.table.rules.withdraw(1, entry));
    expect(host.match).toMatchObject({ phase: 'playing', step });
    expect(host.match.seats[0].deadline - world.time.now).toBeGreaterThan(15_000);
    expect(await guest.table.rules.dispute(1, 'Again')).toEqual({ code: 'disputedAlready' });
    await world.play(() => guest.match.step > step);
    expect(await guest.table.rules.dispute(1, ' ')).toEqual({ code: 'needsReason' });
    await done(world, guest.table.rules.dispute(1, 'Again'));
  });

  it.each([
    [['end', 'playOn'], 'playing', 'regular'],
    [['end', 'exhibition'], 'playing', 'exhibition'],
    [['end', 'end'], 'abandoned', 'regular'],
  ])('with the votes %j leaves the match %s and %s', async (votes, phase, occasion) => {
    const { world, phones } = await disputed(4);
    for (const [place, remedy] of votes.entries()) await vote(world, phones[place + 2], place + 2, remedy);
    expect(phones[1].match).toMatchObject({ phase, motion: undefined, stakes: { occasion } });
  });

  it('between two needs the other’s consent, and lapses without it', async () => {
    const { world, phones } = await disputed(2);
    expect(phones[1].match.motion.voters).toEqual([{ seat: 0, vote: undefined }]);
    await world.wait(QUICK);
    expect(phones[1].match).toMatchObject({ phase: 'playing', decided: [{ result: 'playOn' }] });
    await done(world, phones[0].table.rules.dispute(0, 'Let’s start again'));
    await vote(world, phones[1], 1, 'end');
    await expectEnded(phones, 'dispute');
  });

  it('goes by the votes that were cast when a voter is absent', async () => {
    const { world, phones } = await disputed(4);
    phones[3].crash();
    await vote(world, phones[2], 2, 'exhibition');
    expect(phones[0].match.phase).toBe('paused');
    await world.wait(QUICK);
    expect(phones[1].match).toMatchObject({ phase: 'playing', stakes: { occasion: 'exhibition' } });
  });

  it('can be settled by a watcher as arbiter, and by nobody else', async () => {
    const { world, phones, entry } = await disputed(2);
    const [host, guest] = phones;
    const watcher = await world.join({ watch: true });
    expect(await host.table.rules.appoint(entry, host.person)).toEqual({ code: 'concerned' });
    expect(await guest.table.rules.appoint(entry, watcher.person)).toEqual({ code: 'hostOnly' });
    await done(world, host.table.rules.appoint(entry, watcher.person));
    expect(await host.table.rules.vote(0, entry, 'playOn')).toEqual({ code: 'notYourSay' });
    const signature = await guest.device.identity.sign(rulingStatement(guest.ledger.minutes.motion, 'end'));
    smuggle(guest, { type: 'ruling', motion: entry, remedy: 'end', signature });
    await world.wait();
    expect(guest.state.refused).toEqual({ code: 'notYourSay' });
    await done(world, watcher.table.rules.rule(entry, 'end'));
    await expectEnded(world.phones, 'dispute');
  });

  it('lapses if its arbiter is silent for a whole period', async () => {
    const { world, phones, entry } = await disputed(3);
    await world.wait(QUICK / 2);
    await done(world, phones[0].table.rules.appoint(entry, phones[2].person));
    await world.wait(QUICK - 2000);
    expect(phones[1].match.phase).toBe('paused');
    await world.wait(3000);
    expect(phones[1].match.phase).toBe('playing');
  });

  it('keeps its votes and its time under a new referee, and a vote outlasts a reload', async () => {
    const { world, phones, entry } = await disputed(4, 'hearts', SHORT);
    const [old, ...rest] = phones;
    const { deadline } = rest[0].match.motion;
    await vote(world, rest[1], 2, 'exhibition');
    expect(await old.table.rules.appoint(entry, rest[1].person)).toEqual({ code: 'votingBegun' });
    await world.wait(30_000);
    old.crash();
    await world.until(() => rest[0].state.hosting && rest[2].match.motion.deadline);
    expect(rest[2].match.motion.deadline).toBeLessThan(deadline + 60_000);
    await rest[2].table.rules.vote(3, entry, 'exhibition');
    await rest[2].reload();
    await world.until(() => rest.every(({ match }) => match.phase === 'playing'));
    await rest[0].table.cover(0);
    await world.playOut(rest);
    await expectOneVerifiedResult(rest);
    expect((await summaryAt(rest[1])).stakes.occasion).toBe('exhibition');
  });

  it('can be raised and settled between two hands', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2);
    await playCards(world, 47);
    world.tempo = 1;
    await world.play(() => guest.match.verdict.hands === 1);
    await done(world, guest.table.rules.dispute(1, 'That last trick'));
    await world.wait(10_000);
    expect(host.ledger.hand).toBeUndefined();
    await vote(world, host, 0, 'playOn');
    await world.until(() => guest.ledger.hand, 5000);
  });
});

describe('a dishonest referee', () => {
  it('can’t end a match as moribund without declaring it', async () => {
    const world = new World();
    const [host, guest] = await world.match('pure-skill', 2);
    await new CrookedReferee(host).write({ type: 'abandon', ending: 'moribund' });
    await expectCaught(world, guest, 'falseRuling');
  });

  it('can’t end it over a third’s objection', async () => {
    const { world, phones } = await moribund(3);
    const referee = new CrookedReferee(phones[0]);
    await vote(world, phones[1], 1, 'playOn');
    await referee.write({ type: 'petition', claim: referee.claims[0].signed });
    await referee.write({ type: 'abandon', ending: 'moribund' });
    await expectCaught(world, phones[2], 'falseRuling');
  });

  it('can’t forge a vote', async () => {
    const { world, phones, entry } = await disputed(3);
    const claim = await forgePetition(phones[0], 2, { type: 'vote', motion: entry, remedy: 'end' });
    await new CrookedReferee(phones[0]).write({ type: 'petition', claim });
    await expectCaught(world, phones[1], 'forgedMove');
  });

  it('can’t forge a ruling', async () => {
    const { world, phones, entry } = await disputed(3);
    const [host, guest, arbiter] = phones;
    await done(world, host.table.rules.appoint(entry, arbiter.person));
    const signature = await host.device.identity.sign(rulingStatement(host.ledger.minutes.motion, 'playOn'));
    await new CrookedReferee(host).write({ type: 'ruling', motion: entry, remedy: 'playOn', signature });
    await expectCaught(world, guest, 'falseRuling');
  });

  it.each([
    [{ type: 'settle', remedy: 'playOn' }, 'falseRuling'],
    [{ type: 'abandon', ending: 'dispute' }, 'falseRuling'],
    [{ type: 'close', prompt: 'pick-1000', commitments: [], opened: [], spares: [] }, 'outOfOrder'],
  ])('can’t write %j against a vote for an exhibition', async (says, code) => {
    const { world, phones, entry } = await disputed(4);
    await vote(world, phones[2], 2, 'exhibition');
    await new CrookedReferee(phones[0]).write({ ...says, motion: entry });
    await expectCaught(world, phones[1], code);
  });
});
