import { describe, expect, it } from 'vitest';
import { notation } from '../../src/games/double-crash/notation';
import { bendRules } from './support/cheats';
import { expectOneVerifiedResult, viewOf } from './support/checks';
import { holdsBytes, valuesIn } from './support/traffic';
import { World } from './support/world';

const TARGETS = ['speed', 'chaff'];

const seatOf = (phone) => phone.match.seats.findIndex(({ mine }) => mine);

async function say(world, phone, text, seat = seatOf(phone)) {
  expect(await phone.table.play(seat, notation.parse(text, seat).move)).toBeUndefined();
  await world.wait();
}

const salvo = (size, first = 'month') => `salvo ${first}${' month'.repeat(size - 1)}`;

/** The host hides SPEED and the guest CHAFF, and the first salvos miss. `tamper` comes before the match. */
async function duel({ targets = TARGETS, tamper = (_phones) => {}, watchers = 0 } = {}) {
  const world = new World();
  world.network.traffic = [];
  const phones = await world.lobby('double-crash', 2);
  for (let count = 0; count < watchers; count++) await world.join({ watch: true });
  tamper(phones);
  await world.start();
  for (const [index, phone] of phones.entries()) {
    await say(world, phone, `target ${targets[index]}`);
    await say(world, phone, salvo(6));
  }
  return { world, phones };
}

function holds(world, phone, word) {
  const received = world.network.traffic.filter(({ to }) => to === phone.name).map(({ plain }) => plain);
  const held = [received, [...phone.store.records.values()], phone.match];
  const asText = [...valuesIn(held)].some((value) => typeof value === 'string' && value.includes(word));
  return asText || holdsBytes(held, new TextEncoder().encode(word));
}

const cheating = (index, bend) => (phones) => bendRules(phones[index], bend);

describe('Double Crash at a table', () => {
  it('gives no other device a target until the end, whether referee, guest or watcher', async () => {
    const { world, phones } = await duel({ watchers: 1 });
    const [host, guest, watcher] = world.phones;
    const known = () => [
      holds(world, guest, 'speed'),
      holds(world, host, 'chaff'),
      ...TARGETS.map((word) => holds(world, watcher, word)),
    ];
    expect(viewOf(host).round).toBe(2);
    expect(known()).toEqual([false, false, false, false]);

    // The note is read back from the log, so replies go on after a reload.
    await guest.reload();
    await world.wait(5000);
    await say(world, host, salvo(5, 'staff'));
    await say(world, guest, salvo(5, 'steep'));
    expect(host.match.scores).toEqual([3, 3]);
    expect(known()).toEqual([false, false, false, false]);

    await say(world, host, salvo(4));
    await say(world, guest, salvo(4, 'speed'));
    await expectOneVerifiedResult(phones);
    expect(host.match.outcome.winners).toEqual([seatOf(guest)]);
    // Nobody guessed CHAFF, so this is the opened note, and shows that the search can find one.
    expect(holds(world, host, 'chaff')).toBe(true);
  });

  describe.each([
    ['the referee', 0],
    ['the guest', 1],
  ])('when %s cheats', (_, cheat) => {
    async function expectLossDespiteHit({ world, phones }, fault) {
      const [crook, honest] = [phones[cheat], phones[1 - cheat]];
      await say(world, crook, salvo(5, TARGETS[1 - cheat]));
      await say(world, honest, salvo(5));
      expect(honest.match).toMatchObject({ phase: 'over', outcome: { winners: [seatOf(honest)] } });
      expect(viewOf(honest).sides[seatOf(crook)].fault).toBe(fault);
    }

    it('a false reply loses', async () => {
      const tamper = cheating(cheat, (rules) => ({
        clerk(view, notes) {
          const move = rules.clerk(view, notes);
          return move?.type === 'reply' && view.round === 1
            ? { ...move, crashes: move.crashes.with(0, 2) }
            : move;
        },
      }));
      await expectLossDespiteHit(await duel({ tamper }), 'falseReply');
    });

    it('a target outside the dictionary loses', async () => {
      const tamper = cheating(cheat, (rules) => ({
        check: (view, move) => (move.type === 'target' ? undefined : rules.check(view, move)),
      }));
      await expectLossDespiteHit(await duel({ tamper, targets: TARGETS.with(cheat, 'zzzzz') }), 'badTarget');
    });
  });

  it('is forfeited by the bot that covers for an absent guest', async () => {
    const { world, phones } = await duel();
    const [host, guest] = phones;
    guest.crash();
    await world.until(() => host.match.seats[seatOf(guest)].presence === 'away', 600_000);
    expect(await host.table.cover(seatOf(guest))).toBeUndefined();
    await say(world, host, salvo(5));
    await world.until(() => host.match.phase === 'over');
    expect(host.match.outcome.winners).toEqual([seatOf(host)]);
  });

  it('goes on when a guest turns to autoplay, since their device still replies', async () => {
    const { world, phones } = await duel();
    const [host, guest] = phones;
    await guest.table.autoplay(seatOf(guest), true);
    await say(world, host, salvo(5));
    await world.until(() => viewOf(host).round === 3);
    expect(holds(world, host, 'chaff')).toBe(false);
  });

  it('alternates who fires first on a shared device', async () => {
    const world = new World();
    const phone = await world.phone().host('double-crash', { online: false });
    await phone.table.edit({ type: 'addPlayer', name: 'Ben' });
    await world.start();
    const order = [];
    for (const text of [
      'target speed',
      salvo(6),
      'target chaff',
      ...[6, 5, 5, 4, 4, 3, 3].map((size) => salvo(size)),
    ]) {
      const [seat] = phone.match.queue;
      order.push(seat);
      await say(world, phone, text, seat);
    }
    expect(order).toEqual([0, 0, 1, 1, 1, 0, 0, 1, 1, 0]);
  });
});
