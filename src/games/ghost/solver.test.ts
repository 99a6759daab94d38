import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import type { Level } from '../../engine/kit';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { bot } from './bot';
import { rules } from './rules';
import type { Ghost } from './shapes';
import { solve } from './solver';
import { mover } from './standing';

/** Seat 0 adds one letter to these at the level given, and from there both seats play their best. */
function winsFrom(letters: string, level: Level, seed: number): boolean {
  const chance = seededChance(seed);
  const play = new Play<Ghost>(rules, 2, {});
  play.begin(chance);
  Object.assign(play.state, { letters, last: { seat: 1, end: 'after', removals: 0 } });
  for (let next = level; !play.outcome; next = 'hard') {
    const seat = mover(play.state);
    play.move(seat, bot(play.view(seat), next, chance, {}), chance);
  }
  return play.outcome.winners[0] === 0;
}

test('hard finds a win among more words than medium can look through', () => {
  const wins = (level: Level) => range(3).filter((seed) => winsFrom('r', level, seed)).length;
  expect(wins('hard')).toBe(3);
  expect(wins('medium')).toBeLessThan(3);
});

test('it leaves no letters that it may not, and finishes no word', () => {
  const turn = { letters: 'zaa', players: 2, isSafe: (letters: string) => letters !== 'zaar' };
  expect(solve(turn, seededChance(1))).toBe('azaa');
  expect(solve({ ...turn, letters: 'bazaa' }, seededChance(1))).toBeUndefined();
});

test('with no work allowed it still adds an honest letter', () => {
  expect(solve({ letters: 'zaa', players: 28, isSafe: () => true }, seededChance(1), 0)).toMatch(
    /^(azaa|zaar)$/,
  );
});
