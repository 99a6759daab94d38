import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runScenario } from '../engine/scenario';
import { loadKit } from './load';

/** Plays a scenario to its end, by default the game's golden one. */
async function ended(id: string, scenario?: object) {
  const kit = await loadKit(id);
  let state;
  const outcome = (current) => kit.rules.outcome((state = current));
  const script = scenario ?? JSON.parse(readFileSync(new URL(`${id}/golden.json`, import.meta.url), 'utf8'));
  const result = runScenario({ ...kit, rules: { ...kit.rules, outcome } }, { game: id, ...script });
  expect(result).toMatchObject({ over: true });
  /** `changes` makes it another ending. */
  const pays = (changes = {}, duel = false) => {
    const end = { ...state, ...changes };
    return kit.rules.rewards(end, { ...kit.rules.outcome(end), duel });
  };
  return { pays, state };
}

const leaving = (...seats: number[]) => seats.map((seat) => [seat, 'leave']);

describe('what each game pays', () => {
  test('Pure Skill: 8 points and A$8, but only with a winner', async () => {
    expect((await ended('pure-skill')).pays()).toEqual({ points: [0, 0, 8], referee: 8 });
    expect((await ended('pure-skill', { moves: leaving(0, 1, 2) })).pays()).toEqual({});
  });

  test('Ghost: a point for each starter, from 4 to 8, and none in a duel', async () => {
    const { pays } = await ended('ghost');
    expect(pays()).toEqual({ points: [0, 4, 0], referee: 8 });
    expect([6, 9].map((starters) => pays({ starters }).points[1])).toEqual([6, 8]);
    expect(pays({}, true)).toEqual({ referee: 8 });
  });

  test('Fictionary: A$1 a point, or A$12 each for a tie at the target', async () => {
    const { pays } = await ended('fictionary');
    expect(pays()).toEqual({ money: [0, 0, 0, 0, 5] });
    const totals = [26, 3, 26, 25, 30];
    expect(pays({ totals, target: 25, left: [4] })).toEqual({ money: [12, 0, 12, 0, 0] });
    expect(pays({ totals, target: 40, left: [4] })).toEqual({});
    expect(pays({ totals: [-1, -2, -2, -2, -2] })).toEqual({});
  });

  test('Tromino Go: twice the lead, and A$1 a round up to 10 for the referee', async () => {
    const rounds = [
      [1, 'concede 5'],
      [0, 'accept'],
      [0, 'concede 2'],
      [1, 'accept'],
    ];
    const won = await ended('tromino-go', { moves: [...rounds, [1, 'concede 4'], [0, 'accept']] });
    expect(won.pays()).toEqual({ money: [14, 0], referee: 3 });
    expect(won.pays({}, true)).toEqual({ money: [0, 0], referee: 3 });
    expect(won.pays({ finished: Array(11).fill({}) }).referee).toBe(10);
    const forfeited = await ended('tromino-go', { moves: [...rounds, ...leaving(0)] });
    expect(forfeited.pays()).toEqual({ money: [0, 4], referee: 2 });
  });

  test('Double Crash: A$25, except in a duel', async () => {
    const { pays } = await ended('double-crash');
    expect([pays(), pays({}, true)]).toEqual([{ money: [25, 0] }, {}]);
  });

  test('Diplomacy: 8 points split evenly, and A$10 with or without a winner', async () => {
    const { pays, state } = await ended('diplomacy');
    const wonBy = (count) => pays({ ending: { ...state.ending, powers: state.powers.slice(0, count) } });
    expect(pays()).toEqual({ points: [0, 8, 0], referee: 10 });
    expect([wonBy(2).points, wonBy(3).points]).toEqual([
      [4, 4, 0],
      [2, 2, 2],
    ]);
    expect(wonBy(0)).toEqual({ points: [0, 0, 0], referee: 10 });
  });

  test.each([
    ['viruses', 10],
    ['bacon', 8],
  ])('%s: only the referee, with A$%i', async (id, referee) => {
    expect((await ended(id)).pays()).toEqual({ referee });
  });

  test('Abstract Crescent: A$5 if five played at some stage', async () => {
    const timeouts = Array(4).fill([null, 'timeout']);
    const four = await ended('abstract-crescent', { seats: 4, moves: timeouts });
    const five = await ended('abstract-crescent', {
      seats: 4,
      moves: [...leaving(0), [4, 'join'], ...timeouts],
    });
    expect([four.pays(), five.pays()]).toEqual([{}, { referee: 5 }]);
  });

  test('Eleusis: two points less for each place, from totals of 16, 18, 6 and 2', async () => {
    expect((await ended('eleusis')).pays()).toEqual({ points: [4, 6, 2, 0] });
  });
});
