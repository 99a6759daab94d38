import { describe, expect, it, vi } from 'vitest';
import { randomBytes } from '../../src/crypto/hash';
import { lockMove } from '../../src/engine/log/chains';
import { commitmentTo, newOpening, readClaim } from '../../src/engine/log/claims';
import { listMatches } from '../../src/session/history';
import { bendRules, CrookedReferee, forgeClaim, smuggle, stackDeck } from './support/cheats';
import { viewOf } from './support/checks';
import { World } from './support/world';

const bid = (rank) => ({ type: 'bid', rank });
const pick = (number) => ({ type: 'pick', number });
const NOTHING = new Uint8Array();

async function expectNamed(world, guest, problem) {
  await world.wait();
  expect(guest.match).toMatchObject({ phase: 'halted', verdict: { status: 'broken', problem } });
  await guest.reload();
  expect(guest.match.verdict.problem).toMatchObject(problem);
  expect((await listMatches(guest.store)).matches[0].verdict.problem).toMatchObject(problem);
}

/** A Hearts table at which the two of clubs is about to be led. */
async function firstTrick(world) {
  const phones = await world.match('hearts', 4, { options: { target: 1 } });
  await world.play(() => phones.every((phone) => viewOf(phone).phase === 'playing'));
  return phones;
}

describe('a dishonest referee', () => {
  it('is named for dealing itself better cards', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2, { options: { target: 1 } });
    stackDeck(host);
    await world.start();
    await world.play(() => guest.match.phase === 'halted');
    await expectNamed(world, guest, { code: 'stackedDeck', entry: 3, seat: 1 });
  });

  it('is named for swapping a card in a hand that was fairly dealt', async () => {
    const world = new World();
    const [host, guest] = await world.lobby('hearts', 2, { options: { target: 1 } });
    bendRules(host, ({ apply }) => ({
      apply(state, moves, table) {
        apply(state, moves, table);
        const [own, victim] = state.hands;
        if (state.played.length === 4) [own[0], victim[0]] = [victim[0], own[0]];
      },
    }));
    await world.start();
    await world.play(() => guest.match.phase === 'halted');
    await expectNamed(world, guest, { code: 'wrongView', seat: 1 });
  });

  it('is named for opening a link that it did not commit to', async () => {
    const world = new World();
    const [host, guest] = await firstTrick(world);
    await new CrookedReferee(host).write({ type: 'open', link: randomBytes(32) });
    await expectNamed(world, guest, { code: 'stackedDeck' });
  });

  it('is named for starting a new chain once it has the nonces', async () => {
    const world = new World();
    const [host, guest] = await world.match('pure-skill', 2);
    await new CrookedReferee(host).write(host.table.room.copy.links.newChain());
    await expectNamed(world, guest, { code: 'stackedDeck' });
  });

  it('is named for dealing without a guest’s nonce', async () => {
    const world = new World();
    const [host, guest, slow] = await world.lobby('hearts', 3);
    slow.sleep();
    await world.start();
    await new CrookedReferee(host).write({ type: 'begin' });
    await expectNamed(world, guest, { code: 'missingNonce' });
  });

  it('is named for signing a move in a player’s place', async () => {
    const world = new World();
    const [host, guest] = await firstTrick(world);
    const { signed, opening } = await forgeClaim(host, {
      seat: 2,
      prompt: 'play-0-0',
      move: { type: 'play', card: '2C' },
    });
    await new CrookedReferee(host).write({ type: 'move', claim: signed, content: opening });
    await expectNamed(world, guest, { code: 'forgedMove', seat: 2 });
  });

  it('is named for putting another move behind a player’s signature', async () => {
    const world = new World();
    const [host, guest] = await world.match('hearts', 2);
    const crook = new CrookedReferee(host);
    const { hand } = viewOf(guest);
    await guest.table.play(1, { type: 'pass', cards: hand.slice(0, 3) });
    await world.wait();
    const content = lockMove(
      crook.link,
      crook.head.hash,
      newOpening({ type: 'pass', cards: hand.slice(3, 6) }),
    );
    await crook.write({ type: 'move', claim: crook.claims[0].signed, content });
    await crook.write({ type: 'abandon', link: crook.link });
    await expectNamed(world, guest, { code: 'forgedMove', seat: 1 });
  });

  it('is named for having a bot, or a clock that is off, move for a player', async () => {
    for (const [says, code] of [
      [{ type: 'bot', content: NOTHING }, 'forgedMove'],
      [{ type: 'timeout' }, 'falseTimeout'],
    ]) {
      const world = new World();
      const [host, guest] = await world.match('hearts', 2);
      await new CrookedReferee(host).write({ ...says, seat: 1, prompt: 'pass-0-1' });
      await expectNamed(world, guest, { code, seat: 1 });
    }
  });

  it('is named for its own move out of turn', async () => {
    const world = new World();
    const [host, guest] = await firstTrick(world);
    await world.play(() => host.match.seats[1].awaited);
    const crook = new CrookedReferee(host);
    const prompt = `play-0-${viewOf(host).played.length}`;
    const { signed, opening } = await forgeClaim(host, {
      seat: 0,
      prompt,
      move: { type: 'play', card: viewOf(host).hand[0] },
    });
    await crook.write({
      type: 'move',
      claim: signed,
      content: lockMove(crook.link, crook.head.hash, opening),
    });
    await crook.write({ type: 'abandon', link: crook.link });
    await expectNamed(world, guest, { code: 'outOfTurn', seat: 0 });
  });

  it('is named for logging a player’s moves in another order', async () => {
    const world = new World();
    const [host, guest] = await world.match('tally', 2);
    const crook = new CrookedReferee(host);
    await guest.table.play(1, pick(3));
    await guest.table.play(1, pick(8));
    await world.wait();
    for (const { signed } of crook.claims.toReversed()) await crook.write({ type: 'commit', claim: signed });
    await expectNamed(world, guest, { code: 'reorderedMove', seat: 1 });
  });

  it('is named for closing a round with a bid that its author had replaced', async () => {
    const world = new World();
    const [host, guest] = await world.match('tally', 2);
    await guest.table.play(1, pick(3));
    await world.wait();
    const { commitments } = host.ledger.round('pick-3');
    await guest.table.play(1, pick(8));
    await world.wait();
    await new CrookedReferee(host).write({
      type: 'close',
      prompt: 'pick-3',
      commitments,
      opened: [],
      spares: [],
    });
    await expectNamed(world, guest, { code: 'rolledBackBid', seat: 1 });
  });

  it('is shown to all for ignoring a change of bid', async () => {
    const world = new World();
    const [host, guest, other] = await world.match('tally', 3);
    await guest.table.play(1, pick(3));
    await world.wait();
    vi.spyOn(host.table.role.referee, 'take').mockResolvedValueOnce();
    await guest.table.play(1, pick(8));
    await world.wait();
    await host.table.play(0, pick(0));
    await other.table.play(2, pick(0));
    await world.until(() => viewOf(other).left === 2);
    expect(other.match.verdict.remarks).toMatchObject([{ code: 'droppedChange', seat: 1 }]);
  });

  it.each([
    ['opening another bid than it sealed', [{ seat: 0, opening: newOpening(bid('K')) }]],
    ['keeping its own bid shut at the close', []],
  ])('is named for %s, and is told no bid', async (_, opened) => {
    const world = new World();
    const [host, guest] = await world.match('pure-skill', 3);
    await host.table.play(0, bid('2'));
    await guest.table.play(1, bid('Q'));
    await world.wait();
    const crook = new CrookedReferee(host);
    await crook.write({
      type: 'close',
      prompt: 'bid-1',
      commitments: host.ledger.round('bid-1').commitments,
      opened,
      spares: [],
    });
    await expectNamed(world, guest, { code: 'changedBid', seat: 0 });
    expect(crook.claims).toEqual([]);
  });

  it('is named for copying a guest’s sealed bid', async () => {
    const world = new World();
    const [host, guest] = await world.match('pure-skill', 3);
    await guest.table.play(1, bid('Q'));
    await world.wait();
    const [{ commitment }] = host.ledger.round('bid-1').commitments;
    const { signed } = await forgeClaim(host, {
      kind: 'commit',
      seat: 0,
      prompt: 'bid-1',
      move: bid('A'),
      commitment,
    });
    await new CrookedReferee(host).write({ type: 'commit', claim: signed });
    await expectNamed(world, guest, { code: 'copiedBid', seat: 0 });
  });

  it('is named for showing guests different logs, as soon as one’s move reaches the other', async () => {
    const world = new World();
    const [host, first, second] = await world.match('pure-skill', 3);
    const crook = new CrookedReferee(host);
    const after = crook.head;
    for (const [to, rank] of [
      [first, 'A'],
      [second, 'K'],
    ]) {
      const { signed } = await forgeClaim(host, {
        kind: 'commit',
        seat: 0,
        prompt: 'bid-1',
        move: bid(rank),
      });
      await crook.write({ type: 'commit', claim: signed }, { to, after });
    }
    await world.wait();
    await first.table.play(1, bid('5'));
    await world.wait();
    await crook.write({ type: 'commit', claim: crook.claims[0].signed }, { to: second });
    await expectNamed(world, second, { code: 'differentLogs', seat: 1 });
  });

  it('is named for taking back an entry', async () => {
    const world = new World();
    const [host, guest] = await world.match('pure-skill', 2);
    const after = host.ledger.lines.at(-2);
    await new CrookedReferee(host).write({ type: 'pause', paused: true }, { after });
    await expectNamed(world, guest, { code: 'differentLogs', entry: after.index + 1 });
  });
});

describe('a dishonest guest', () => {
  async function expectRefused(world, guest, request, code) {
    const [host] = world.phones;
    const { head } = host.match;
    smuggle(guest, { type: 'claim', ...request });
    await world.wait();
    expect(guest.state.refused).toMatchObject({ code });
    expect(host.match).toMatchObject({ head, phase: 'playing' });
  }

  it('can’t move out of turn, for another seat, or with a card that it does not hold', async () => {
    const world = new World();
    const [host, guest, next] = await firstTrick(world);
    await world.play(() => next.match.queue.length > 0);
    const prompt = `play-0-${viewOf(host).played.length}`;
    const play = (holder) => ({ type: 'play', card: viewOf(holder).hand[0] });
    await expectRefused(
      world,
      guest,
      await forgeClaim(guest, { seat: 1, prompt, move: play(guest) }),
      'notYourTurn',
    );
    await expectRefused(
      world,
      guest,
      await forgeClaim(guest, { seat: 2, prompt, move: play(next) }),
      'notYourTurn',
    );
    await expectRefused(
      world,
      next,
      await forgeClaim(guest, { seat: 2, prompt, move: play(next) }),
      'unreadable',
    );
    await expectRefused(
      world,
      next,
      await forgeClaim(next, { seat: 2, prompt, move: play(guest) }),
      'notHeld',
    );
  });

  it('can’t have a move count twice', async () => {
    const world = new World();
    const [host, guest] = await world.match('tally', 2);
    const { signed } = await forgeClaim(guest, { kind: 'commit', seat: 1, prompt: 'pick-3', move: pick(1) });
    const { entries } = host.match;
    smuggle(guest, { type: 'claim', signed, opening: NOTHING });
    smuggle(guest, { type: 'claim', signed, opening: NOTHING });
    await world.wait();
    expect(host.match.entries).toBe(entries + 1);
  });

  it('can’t copy a sealed bid, or seal a second one', async () => {
    const world = new World();
    const [, honest, cheat] = await world.match('pure-skill', 3);
    await honest.table.play(1, bid('Q'));
    await world.wait();
    const commit = { kind: 'commit', seat: 2, prompt: 'bid-1', move: bid('A') };
    const [{ commitment }] = cheat.ledger.round('bid-1').commitments;
    await expectRefused(world, cheat, await forgeClaim(cheat, { ...commit, commitment }), 'unreadable');
    await cheat.table.play(2, bid('2'));
    await world.wait();
    await expectRefused(world, cheat, await forgeClaim(cheat, commit), 'alreadySealed');
  });

  it.each([
    ['changes its bid once it has seen the others', 'falseReveal', pick(1), pick(9)],
    ['sealed an illegal bid', 'illegalReveal', pick(50), undefined],
    ['never opens its bid', 'missingReveal', pick(1), null],
  ])('that %s times out, and is shown by name', async (_, code, move, changed) => {
    const world = new World();
    const [host, cheat] = await world.match('tally', 2, { pace: 'quick' });
    const sealed = await forgeClaim(cheat, { kind: 'commit', seat: 1, prompt: 'pick-3', move });
    smuggle(cheat, { type: 'claim', signed: sealed.signed, opening: NOTHING });
    await host.table.play(0, pick(4));
    await world.wait();
    if (changed !== null) {
      const opening = changed ? newOpening(changed) : sealed.opening;
      const { signed } = await forgeClaim(cheat, {
        kind: 'reveal',
        seat: 1,
        prompt: 'pick-3',
        move,
        commitment: commitmentTo(opening, cheat.match.id, 1, 'pick-3'),
        latest: readClaim(sealed.signed).counter,
      });
      smuggle(cheat, { type: 'claim', signed, opening });
    }
    await world.until(() => viewOf(host).left === 2);
    expect(host.match).toMatchObject({ scores: [4, 0], verdict: { remarks: [{ code, seat: 1 }] } });
  });
});
