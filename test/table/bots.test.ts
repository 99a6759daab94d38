import { describe, expect, it } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { LEVELS, TOKEN_EFFORT } from '../../src/engine/kit';
import { moveIn } from '../../src/engine/log/claims';
import { solve, type Puzzle } from '../../src/session/bots/puzzle';
import { PATIENCE, REST } from '../../src/session/bots/thinker';
import { loadSummary } from '../../src/session/history';
import { hostTable } from '../../src/session/open';
import { expectOneVerifiedResult, viewOf } from './support/checks';
import type { Phone } from './support/phone';
import { World } from './support/world';

/** Keeps the puzzles that a phone's worker is sent, and has it search only a little. */
function watch({ worker }: Phone): Puzzle[] {
  const puzzles: Puzzle[] = [];
  worker.onPuzzle = (puzzle) => puzzles.push(puzzle);
  worker.answer = (puzzle, { bot }) => solve(bot, puzzle, TOKEN_EFFORT);
  return puzzles;
}

async function withBots(game: string, devices = 1) {
  const world = new World();
  const [host, guest] = await world.lobby(game, devices);
  return { world, host, guest, puzzles: watch(host) };
}

const written = ({ ledger }: Phone, type: string) => ledger.lines.filter(({ says }) => says.type === type);
const botsOf = ({ state }: Phone) => state.lobby.people.filter(({ device }) => !device);
const enter = (phone: Phone, line: string) => phone.table.enter(phone.person, line);

function playNext(world: World, phone: Phone) {
  const { seat, move } = world.nextMove(phone);
  return phone.table.play(seat, move);
}

describe('the worker', () => {
  it('is sent a seat’s view and notes, a level and a seed, and nothing else', async () => {
    const { world, host, puzzles } = await withBots('pure-skill');
    await world.start();
    const { play } = host.table.room.copy.audit.replay;
    const seed = expect.any(Number);
    expect(puzzles).toEqual(
      [1, 2].map((seat) => ({ game: 'pure-skill', view: play.view(seat), notes: {}, level: 'medium', seed })),
    );
    expect(puzzles[0].seed).not.toBe(puzzles[1].seed);
  });

  it('thinks before a sealed round closes, and holds up neither moves nor chat', async () => {
    const { world, host, guest, puzzles } = await withBots('pure-skill', 2);
    host.worker.time = 5000;
    await world.start();
    expect(puzzles).toHaveLength(1);
    for (const phone of [host, guest]) await playNext(world, phone);
    await enter(guest, 'hurry up');
    await world.wait();
    expect(host.state.chat.map(({ text }) => text)).toEqual(['hurry up']);
    expect([written(host, 'commit').length, written(host, 'close').length]).toEqual([2, 0]);
    await world.wait(4500);
    expect(written(host, 'resolve')).toHaveLength(1);
    expect(puzzles).toHaveLength(2);
  });

  it('thinks during the pause that a bot takes anyway', async () => {
    const pauseWith = async (time: number) => {
      const { world, host } = await withBots('ghost');
      world.tempo = 1;
      host.worker.time = time;
      await world.start();
      await world.play(() => written(host, 'bot').length > 0);
      const [before, move] = host.ledger.lines.slice(host.ledger.lastStep - 1);
      return move.time - before.time;
    };
    const pause = await pauseWith(0);
    expect(pause).toBeGreaterThan(600);
    expect([await pauseWith(600), await pauseWith(4000)]).toEqual([pause, 4000]);
  });

  it('drops the move for a seat whose player has taken it back', async () => {
    const { world, host, puzzles } = await withBots('ghost');
    await world.start();
    await world.until(() => host.match.queue.length > 0);
    const { step } = host.match;
    host.worker.time = 3000;
    const asked = puzzles.length;
    await host.table.autoplay(0, true);
    await world.wait();
    await host.table.autoplay(0, false);
    await world.wait(5000);
    expect(puzzles).toHaveLength(asked + 1);
    expect(host.match).toMatchObject({ step, queue: [0] });
  });

  it.each<[string, (worker: Phone['worker']) => void]>([
    ['can’t be made', (worker) => (worker.onStart = () => expect.unreachable('There are no workers'))],
    ['hangs', (worker) => (worker.time = 1e9)],
    ['answers nonsense', (worker) => (worker.answer = () => ({ type: 'bid', rank: [] }))],
    ['bids one card every time', (worker) => (worker.answer = () => ({ type: 'bid', rank: 'K' }))],
  ])('is done without if it %s', async (_, spoil) => {
    const { world, host } = await withBots('pure-skill');
    spoil(host.worker);
    await world.start();
    await world.playOut();
    await expectOneVerifiedResult([host]);
    const bids = viewOf(host).rounds.map(({ bids }) => bids[1].card);
    expect(new Set(bids).size).toBe(bids.length);
  });

  it('is replaced at once when it dies, and after a rest when it keeps failing', async () => {
    const { world, host } = await withBots('pure-skill');
    const deaths: (() => void)[] = [];
    host.worker.onStart = (fail) => deaths.push(fail);
    const round = async () => {
      await playNext(world, host);
      await world.wait(3 * PATIENCE);
    };
    host.worker.time = 2000;
    await world.start();
    deaths[0]();
    await round();
    expect(deaths).toHaveLength(2);

    host.worker.time = 1e9;
    await round();
    await round();
    expect(deaths).toHaveLength(3);
    host.worker.time = 0;
    await world.wait(REST);
    await round();
    expect(deaths).toHaveLength(4);
    expect(written(host, 'resolve')).toHaveLength(4);
  });

  it('goes on after a sleep in the middle of a thought', async () => {
    const { world, host } = await withBots('pure-skill');
    host.worker.time = 2 * PATIENCE;
    await world.start();
    await playNext(world, host);
    host.sleep();
    await world.wait(60_000);
    host.worker.time = 0;
    host.wake();
    await world.wait();
    expect(written(host, 'resolve')).toHaveLength(1);
  });
});

describe.each([
  'abstract-crescent',
  'bacon',
  'diplomacy',
  'mediocrity',
  'pure-skill',
  'single-capture-go',
  'viruses',
])('in %s', (game) => {
  /** What the bots sealed in the first round, and the host's move, which is made while they think. */
  async function sealed(level: string, whim: number) {
    const world = new World();
    const host = await world.phone().host(game, { online: false });
    host.worker.time = 1000;
    host.worker.answer = (puzzle, { bot }) => solve(bot, { ...puzzle, level } as Puzzle, TOKEN_EFFORT);
    await world.start();
    await world.play(() => host.match.queue.length > 0 && host.match.seats[0].prompt.sealed);
    const move = host.state.kit.bot(viewOf(host), 'random', seededChance(whim), {});
    expect(await host.table.play(0, move)).toBeUndefined();
    await world.until(() => written(host, 'close').length > 0);
    const [own, ...bots] = written(host, 'close')[0].says.opened.map(({ opening }) =>
      moveIn(opening, host.state.kit.rules.move),
    );
    return { own, bots };
  }

  it.each(LEVELS)('another sealed move does not change what a bot at %s seals', async (level) => {
    const [first, second] = [await sealed(level, 1), await sealed(level, 5)];
    expect(second.own).not.toEqual(first.own);
    expect(first.bots.length).toBeGreaterThan(0);
    expect(second.bots).toEqual(first.bots);
  });
});

describe('levels', () => {
  it('are the host’s to pick, seen by guests, played, and kept for a rematch', async () => {
    const { world, host, guest, puzzles } = await withBots('hearts', 2);
    await host.table.edit({ type: 'tableLevel', level: 'easy' });
    await host.table.edit({ type: 'addBot' });
    const [{ id: person }] = botsOf(host);
    await host.table.edit({ type: 'level', person, level: 'hard' });
    await world.wait();
    expect(await guest.table.edit({ type: 'level', person, level: 'easy' })).toEqual({ code: 'hostOnly' });
    await world.start();
    const levels = ({ people }) => people.flatMap(({ level }) => level ?? []);
    expect(levels(guest.state.lobby)).toEqual(['hard', 'easy']);
    expect(puzzles.slice(0, 2).map(({ level }) => level)).toEqual(['hard', 'easy']);
    expect(await host.table.edit({ type: 'level', person, level: 'easy' })).toEqual({ code: 'matchRunning' });

    const like = await loadSummary(host.store, host.match.id);
    await host.table.toLobby();
    expect(levels(host.state.lobby)).toEqual(['hard', 'easy']);
    const again = await hostTable(host.device, { game: 'hearts', name: '', online: false, like });
    expect(levels(again.state.lobby)).toEqual(['hard', 'easy']);
  });

  it('are not for people, nor for stand-ins, who give no hints either', async () => {
    const { host } = await withBots('hearts');
    const level = 'hard';
    expect(await host.table.edit({ type: 'level', person: host.person, level })).toHaveProperty('code');
    const { host: poet } = await withBots('limerick');
    await poet.table.edit({ type: 'addBot' });
    for (const change of [
      { type: 'level', person: botsOf(poet)[0].id, level },
      { type: 'tableLevel', level },
      { type: 'hints', allowed: true },
    ])
      expect(await poet.table.edit(change)).toEqual({ code: 'standIns' });
  });

  it('follow Mau-Mau’s own option, before a match and during it', async () => {
    const { world, host, puzzles } = await withBots('mau-mau');
    const nextLevel = async () => {
      const asked = puzzles.length;
      await world.play(() => puzzles.length > asked);
      return puzzles.at(-1).level;
    };
    await host.table.edit({ type: 'tableLevel', level: 'easy' });
    expect(host.state.lobby.options.botLevel).toBe(1);
    await enter(host, '!maumau +bot');
    await host.table.edit({ type: 'level', person: botsOf(host)[0].id, level: 'medium' });
    await enter(host, '!maumau ki 4 karten 12');
    await world.start();
    expect(await nextLevel()).toBe('hard');

    await host.table.toLobby();
    await host.table.edit({ type: 'level', person: botsOf(host)[0].id, level: 'medium' });
    await world.start();
    expect(await nextLevel()).toBe('medium');
    await enter(host, '!maumau ki 0');
    await world.wait();
    expect(await nextLevel()).toBe('random');
  });
});

describe('a hint', () => {
  it('comes from a hard bot on the asker’s device, if the table allows it, and plays nothing', async () => {
    const { world, host, guest } = await withBots('pure-skill', 2);
    const puzzles = watch(guest);
    const hint = async (seat: number) => (await Promise.all([guest.table.hint(seat), world.wait()]))[0];
    await world.start();
    expect(await hint(1)).toBeUndefined();
    await host.table.edit({ type: 'hints', allowed: true });
    await world.wait();

    const move = await hint(1);
    expect(puzzles).toMatchObject([{ view: viewOf(guest), level: 'hard' }]);
    expect(await hint(1)).toEqual(move);
    expect(await hint(0)).toBeUndefined();
    expect(guest.match.queue).toEqual([1]);
    expect(await guest.table.play(1, move)).toBeUndefined();
    expect(await hint(1)).toBeUndefined();
  });

  it('does not tell one player the secret word that it gave the other', async () => {
    const { world, host, guest } = await withBots('double-crash', 2);
    await host.table.edit({ type: 'hints', allowed: true });
    await world.start();
    const [first, second] = await Promise.all([host.table.hint(0), guest.table.hint(1), world.wait()]);
    expect(first.note.text).not.toBe(second.note.text);
  });

  it('is allowed in Mau-Mau by its option for tips', async () => {
    const { world, host } = await withBots('mau-mau');
    await enter(host, '!maumau +tipps');
    await world.start();
    await world.until(() => host.match.queue.length > 0);
    expect((await Promise.all([host.table.hint(0), world.wait()]))[0]).toHaveProperty('type');
    await host.table.edit({ type: 'hints', allowed: false });
    expect(host.state.lobby.options.tips).toBe(false);
    expect(await host.table.hint(0)).toBeUndefined();
  });
});
