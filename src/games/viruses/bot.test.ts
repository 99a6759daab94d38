import { expect, it } from 'vitest';
import { gameAt } from '../../../test/games/viruses';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { simulate } from '../../engine/simulate';
import { squaresIn } from '../../equipment/grid';
import { about } from './about';
import { bot } from './bot';
import { countOf, nextGeneration } from './life';
import { notation } from './notation';
import { afterOrders, judge, ordersAt } from './orders';
import { Outlook } from './outlook';
import { rules } from './rules';

it('foresees what the rules would do after each possible move', () => {
  const play = new Play(rules, 6, {});
  play.begin(seededChance(3));
  const { cells, area } = play.state;
  const outlook = new Outlook(cells, area, 6, 3);
  for (const order of squaresIn(area).flatMap((square) => ordersAt(play.state, 0, square))) {
    let grid = afterOrders(cells, [{ seat: 0, order, conflict: false }]);
    const counts = range(3).map(() => {
      grid = nextGeneration(grid);
      return range(6).map((seat) => countOf(grid, seat));
    });
    expect(outlook.countsAfter([{ seat: 0, order }])).toEqual(counts);
  }
});

it('takes over a large retired virus, and not a small one', () => {
  const choice = (picture: string): string => {
    const game = gameAt(picture, { seats: 3 });
    game.happen('leave', 2);
    game.happen('join', 3);
    return notation.format(bot(game.play.view(3), 'medium', seededChance(1), {}));
  };
  expect(choice('ABCCCCC')).toBe('adopt C');
  expect(choice('ABC')).toBe('fresh');
});

it.each(['easy', 'medium'] as const)('at %s wins most games against three random players', (level) => {
  const { wins } = simulate(
    { about, rules, notation, bot },
    { seats: 4, matches: 10, seed: 1, bots: [level, 'random'] },
  );
  expect(wins[0]).toBeGreaterThan(6);
});

it('foresees two players’ orders together, also where they cancel out', () => {
  const play = new Play(rules, 2, {});
  play.begin(seededChance(4));
  const { cells, area } = play.state;
  const outlook = new Outlook(cells, area, 2, 1);
  const corner = squaresIn({ left: cells[0].x - 1, top: cells[0].y, width: 3, height: 3 });
  const [first, second] = range(2).map((seat) =>
    corner.flatMap((square) => ordersAt(play.state, seat, square)).map((order) => ({ seat, order })),
  );
  for (const given of first.flatMap((one) => second.map((other) => [one, other]))) {
    const grid = nextGeneration(afterOrders(cells, judge(given)));
    expect(outlook.countsAfter(given)).toEqual([[countOf(grid, 0), countOf(grid, 1)]]);
  }
});

it('at hard beats easy, even with a tenth of its work', () => {
  const terms = { seats: 2, matches: 6, seed: 1, effort: 0.1 };
  const { wins } = simulate({ about, rules, notation, bot }, { ...terms, bots: ['hard', 'easy'] });
  expect(wins[0]).toBeGreaterThan(4);
});
