import { expect, it } from 'vitest';
import { gameAt, randomRounds } from '../../../test/games/tromino-go';
import { seededChance } from '../../engine/chance';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot, EFFORT } from './bot';
import { Field } from './field';
import { moveFor } from './legal';
import { notation } from './notation';
import { dueIn, optionsFor } from './placing';
import { afterPlay, resultOf, rules } from './rules';
import { Search } from './search';
import type { Round } from './shapes';

const rounds = randomRounds(1).filter((round) => round.pieces.length >= 8 && !resultOf(round));
const choice = (round: Round, level) =>
  bot(
    { viewer: dueIn(round).seat, round, finished: [], points: [0, 0], ending: null },
    level,
    seededChance(1),
    {},
  );

function outcomes(round: Round): Round[] {
  const field = new Field(round.pieces);
  return optionsFor(field, dueIn(round)).map((option) => afterPlay(round, moveFor(field, option)));
}

const canWin = (round: Round): boolean =>
  outcomes(round).some((next) => resultOf(next)?.winner === dueIn(round).seat);

it('takes a round that is there for the taking, if it wins the game', () => {
  const winnable = rounds.filter(canWin).slice(0, 5);
  expect(winnable).toHaveLength(5);
  for (const round of winnable) {
    const { seat } = dueIn(round);
    const { play } = gameAt(round, [6, 6]);
    for (const level of ['easy', 'medium'] as const) {
      const move = bot(play.view(seat), level, seededChance(1), {});
      expect(resultOf(afterPlay(round, move))?.winner).toBe(seat);
    }
  }
});

it('at medium leaves no winning reply where it need not', () => {
  const risky = rounds
    .filter((round) => round.pieces.length > 14 && round.pieces.length < 25 && !canWin(round))
    .slice(0, 10)
    .filter((round) => {
      const open = outcomes(round).filter((next) => !resultOf(next));
      return open.some(canWin) && !open.every(canWin);
    });
  expect(risky.length).toBeGreaterThan(2);
  for (const round of risky) expect(canWin(afterPlay(round, choice(round, 'medium')))).toBe(false);
});

it('keeps to its budget, and leaves the field as it found it', () => {
  for (const round of [rounds[0], rounds.findLast(({ pieces }) => pieces.length === 30)]) {
    const field = new Field(round.pieces, EFFORT.hard.depth);
    const before = [...field.owners];
    const search = new Search(field, [0, 0], EFFORT.hard);
    search.best(dueIn(round), optionsFor(field, dueIn(round)));
    expect(search.spent).toBeLessThan(EFFORT.hard.budget + 50);
    expect(field.owners).toEqual(before);
  }
});

it('accepts a concession on its turn', () => {
  const game = gameAt();
  game.move('concede 2', 1);
  expect(choice(game.state.round, 'medium')).toEqual({ type: 'accept' });
});

it('at easy beats random play', () => {
  const { wins } = simulate(
    { about, rules, notation, bot },
    { seats: 2, matches: 4, seed: 1, bots: ['easy', 'random'] },
  );
  expect(wins).toEqual([4, 0]);
});
