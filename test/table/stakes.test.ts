import { describe, expect, it } from 'vitest';
import { USUAL_STAKES } from '../../src/engine/stakes';
import { writeStart } from '../../src/session/match/scribe';
import { CrookedReferee, smuggle } from './support/cheats';
import { expectOneVerifiedResult, SHORT, viewOf } from './support/checks';
import { done, expectCaught, forgePetition, summaryAt } from './support/table-rules';
import { World } from './support/world';

const DAY = 86_400_000;

async function matchFor(stakes, game: string, devices: number, settings = {}) {
  const world = new World();
  const phones = await world.lobby(game, devices, settings);
  await done(world, phones[0].table.rules.stake(stakes));
  await world.start();
  return { world, phones };
}

describe('stakes', () => {
  it('are the host’s to set, must suit the game, and last into the rematch', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2, SHORT);
    expect(await guest.table.rules.stake({ duel: true })).toEqual({ code: 'hostOnly' });
    expect(await host.table.rules.stake({ ante: 5 })).toEqual({ code: 'noWager' });
    for (const typed of ['!prize', '!prize -5', '!prize 2.5', '!prize 1001', '!prize lots']) {
      expect(await host.table.enter(host.person, typed)).toEqual({ code: 'badStake' });
    }
    await done(world, host.table.enter(host.person, ' !PRIZE  A$25 '));
    await done(world, host.table.rules.stake({ occasion: 'internomic' }));
    const stakes = { ...USUAL_STAKES, prize: 25, occasion: 'internomic' };
    expect(guest.state.lobby.stakes).toEqual(stakes);
    await world.start();
    await world.playOut();
    expect((await summaryAt(guest)).stakes).toEqual(stakes);
    await world.start();
    expect(guest.match).toMatchObject({ phase: 'playing', stakes });
  });

  it('take a prize and an exhibition during a match, and nothing else', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, SHORT);
    expect(await guest.table.enter(guest.person, '!prize 25')).toEqual({ code: 'hostOnly' });
    for (const change of [{ occasion: 'internomic' }, { duel: true }]) {
      expect(await host.table.rules.stake(change)).toEqual({ code: 'stakesFixed' });
    }
    await done(world, host.table.enter(host.person, '!prize 25'));
    await done(world, host.table.handOver(guest.state.me));
    await world.until(() => guest.state.hosting && host.state.connection.status === 'online');
    await done(world, guest.table.rules.stake({ occasion: 'exhibition' }));
    expect(await guest.table.rules.stake({ occasion: 'regular' })).toEqual({ code: 'stakesFixed' });
    await host.reload();
    expect(host.match.decided).toMatchObject([{ kind: 'prize', amount: 25 }, { kind: 'exhibition' }]);
    await world.playOut();
    await expectOneVerifiedResult([host, guest]);
    expect(await summaryAt(host)).toMatchObject({
      stakes: { occasion: 'exhibition', prize: 25 },
      sponsor: { name: 'Ann' },
      referee: { name: 'Ben' },
    });
    expect(guest.state.lobby.stakes).toMatchObject({ occasion: 'regular', prize: 25 });
  });

  it.each([{ occasion: 'internomic' }, { duel: true }, { prize: 5 }])(
    'can’t be made %j by a referee in mid-match',
    async (change) => {
      const world = new World();
      const [host, guest] = await world.match('pure-skill', 2);
      await new CrookedReferee(host).write({ type: 'stakes', stakes: { ...USUAL_STAKES, ...change } });
      await expectCaught(world, guest, 'falseRuling');
    },
  );
});

describe('a duel', () => {
  const newcomer = ({ person, name, device }) => ({ person, name, card: device.identity.card });

  it('takes no latecomer or substitute, and lets a player move to a new device', async () => {
    const { world, phones } = await matchFor({ duel: true }, 'viruses', 2);
    const [host, guest] = phones;
    expect((await world.join()).state.connection).toMatchObject({ failure: 'started' });
    const watcher = await world.join({ watch: true });
    expect(await watcher.table.edit({ type: 'offer', person: watcher.person, willing: true })).toEqual({
      code: 'duel',
    });
    guest.crash();
    await world.wait(5000);
    for (const gift of ['substitute', 'replacement'] as const) {
      expect(await host.table.giveSeat(1, watcher.person, gift)).toEqual({ code: 'duel' });
    }
    await done(world, host.table.giveSeat(1, watcher.person, 'newDevice'));
    await world.play(() => viewOf(host).turn === 2);
    expect(watcher.match.seats[1]).toMatchObject({ name: 'Ben', mine: true });
    expect(watcher.match.verdict.problem).toBeUndefined();
  });

  it.each([
    { type: 'join', seat: 2 },
    { type: 'sit', seat: 1, lasting: false },
    { type: 'sit', seat: 1, lasting: true },
  ])('names a referee who writes %j', async (entry) => {
    const { world, phones } = await matchFor({ duel: true }, 'viruses', 2);
    const watcher = await world.join({ watch: true });
    const referee = new CrookedReferee(phones[0]);
    await referee.write({ ...entry, ...newcomer(watcher), link: referee.link });
    await expectCaught(world, phones[1], 'duelJoined');
  });

  it('has two benches at the Lantern', async () => {
    const world = new World();
    const [host, , , third] = await world.lobby('lantern', 4);
    const { lobby, kit, code } = host.state;
    const crowded = await writeStart(
      host.device,
      code,
      { ...lobby, stakes: { ...USUAL_STAKES, duel: true } },
      kit,
    );
    expect(crowded.audit.problem).toMatchObject({ code: 'malformed' });
    expect(await host.table.rules.stake({ duel: true })).toEqual({ code: 'tooManyForDuel' });
    await done(world, third.table.edit({ type: 'seat', person: third.person, seated: false }));
    await done(world, host.table.rules.stake({ duel: true, ante: 3 }));
    expect(await host.table.edit({ type: 'addBot' })).toEqual({ code: 'tableFull' });
    await world.start();
    expect(viewOf(host).benches).toBe(2);
  });

  it('of Double Crash goes to the challenged player if both run out of time', async () => {
    const { world, phones } = await matchFor({ duel: true }, 'double-crash', 2, { pace: 'quick' });
    await world.until(() => phones[1].match.outcome);
    expect(phones[1].match.outcome.winners).toEqual([1]);
  });
});

describe('a FairPlay Award', () => {
  it('goes from the referee to another person, once in a week', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2, SHORT);
    expect(host.match.givers).toEqual([{ seat: undefined, recipients: [1] }]);
    expect(guest.match.givers).toEqual([]);
    for (const seat of [0, 2, 9])
      expect(await host.table.rules.award(undefined, seat)).toEqual({ code: 'notAPlayer' });
    expect(await guest.table.rules.award(1, 0)).toEqual({ code: 'notYourSay' });
    const at = Math.floor(world.time.now);
    await done(world, host.table.rules.award(undefined, 1));
    expect((await summaryAt(guest)).awards).toEqual([{ seat: 1, by: host.state.me, at }]);
    await host.reload();
    expect(await host.table.rules.award(undefined, 1)).toEqual({ code: 'awardGiven' });
    host.clockError = 7 * DAY;
    await done(world, host.table.rules.award(undefined, 1));
    await done(world, host.table.rules.stake({ occasion: 'exhibition' }));
    expect(await host.table.rules.award(undefined, 1)).toEqual({ code: 'noAwards' });
  });

  it.each(['lantern', 'eleusis'])(
    'can come from the judge or Deus in %s, on a guest’s device',
    async (game) => {
      const world = new World();
      const [host, judge, ...others] = await world.lobby(game, 4);
      await host.table.edit({ type: 'arrange', order: [judge, host, ...others].map(({ person }) => person) });
      if (game === 'lantern') await host.table.edit({ type: 'role', person: judge.person, role: 'judge' });
      await world.start();
      const [{ seat, recipients }] = judge.match.givers;
      await done(world, judge.table.rules.award(seat, recipients[0]));
      expect((await summaryAt(others[0])).awards).toMatchObject([
        { seat: recipients[0], by: judge.state.me },
      ]);
      expect(host.match.verdict.problem).toBeUndefined();
    },
  );

  it('from a mere player is refused, and names a referee who records it', async () => {
    const world = new World();
    const [host, guest, third] = await world.match('pure-skill', 3);
    const signed = await forgePetition(guest, 1, { type: 'award', to: 2 });
    smuggle(guest, { type: 'claim', signed, opening: new Uint8Array() });
    await world.wait();
    expect(guest.state.refused).toEqual({ code: 'notYourSay' });
    await new CrookedReferee(host).write({ type: 'petition', claim: signed });
    await expectCaught(world, third, 'falseRuling');
  });

  it('twice in a week names the referee', async () => {
    const world = new World();
    const [host, guest] = await world.match('pure-skill', 2);
    await done(world, host.table.rules.award(undefined, 1));
    await new CrookedReferee(host).write({ type: 'award', to: 1 });
    await expectCaught(world, guest, 'falseRuling');
  });
});
