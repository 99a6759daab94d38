import { describe, expect, test } from 'vitest';
import { ordersFrom, playGame, viewOf } from '../../../test/games/diplomacy-bot';
import { seededChance } from '../../engine/chance';
import { LEVELS, type Level } from '../../engine/kit';
import { at, range, sum } from '../../engine/lists';
import { adjudicate } from './adjudicate';
import { bot } from './bot';
import { formatOrder } from './order-text';
import { CENTRES_TO_WIN, openingPosition, type Phase, type Position, type Unit } from './position';
import { CENTRES, POWERS, type Power } from './provinces';

const FALL: Phase = { year: 1903, season: 'fall', kind: 'movement' };
const WINTER: Phase = { year: 1903, season: 'winter', kind: 'adjustment' };
const SEEDS = range(5);

type ByPower = Partial<Record<Power, string>>;

/** Units are written as `A PAR, F BRE`. `taken` lists the centres that have changed hands since the opening. */
function board(phase: Phase, units: ByPower, taken: ByPower = {}): Position {
  const owners = { ...openingPosition().owners };
  for (const power of POWERS) for (const centre of taken[power]?.split(' ') ?? []) owners[centre] = power;
  const unitsOf = (power: Power): Unit[] =>
    (units[power]?.split(', ') ?? []).map((text) => ({
      power,
      kind: text.startsWith('A') ? 'A' : 'F',
      at: text.slice(2),
    }));
  return { phase, units: POWERS.flatMap(unitsOf), dislodged: [], owners };
}

const written = (position: Position, power: Power, level: Level, seed: number): string[] =>
  ordersFrom(viewOf(position, power), level, seed).map(formatOrder).sort();

describe('before powers are assigned', () => {
  const view = viewOf(openingPosition(), 'TURKEY');

  test('chooses a power that is free', () => {
    const powers = POWERS.map((power) => (power === 'TURKEY' ? null : power));
    const move = bot({ ...view, powers, asked: 'choose' }, 'medium', seededChance(1), []);
    expect(move).toEqual({ type: 'choose', power: 'TURKEY' });
  });

  test('states no preference', () => {
    expect(bot({ ...view, asked: 'prefer' }, 'hard', seededChance(1), [])).toEqual({
      type: 'prefer',
      powers: [],
    });
  });
});

describe.each(['medium', 'hard'] as const)('%s moves', (level) => {
  test.each(SEEDS)('supports an attack on a centre that is held (seed %i)', (seed) => {
    const position = board(FALL, { FRANCE: 'A GAS, F MAO', ITALY: 'A SPA' }, { FRANCE: 'POR', ITALY: 'SPA' });
    const view = {
      ...viewOf(position, 'FRANCE'),
      powers: POWERS.map((power) => (power === 'ITALY' ? null : power)),
    };
    const { dislodged } = adjudicate(position, { FRANCE: ordersFrom(view, level, seed) }).position;
    expect(dislodged).toMatchObject([{ power: 'ITALY', at: 'SPA' }]);
  });

  test.each(SEEDS)('supports a centre that two units threaten (seed %i)', (seed) => {
    const position = board(FALL, { GERMANY: 'A MUN, A BER', AUSTRIA: 'A BOH, A TYR' });
    expect(written(position, 'GERMANY', level, seed)).toContain('A BER S A MUN');
  });

  test.each(SEEDS)('covers an empty centre that an enemy can enter (seed %i)', (seed) => {
    const position = board(FALL, { TURKEY: 'A SYR', ITALY: 'F EAS' });
    expect(written(position, 'TURKEY', level, seed)).toEqual(['A SYR - SMY']);
  });

  test.each(SEEDS)('stays on a new centre in the Fall (seed %i)', (seed) => {
    expect(written(board(FALL, { ITALY: 'F TUN' }), 'ITALY', level, seed)).toEqual(['F TUN H']);
  });

  test.each(SEEDS)('convoys an army by two fleets (seed %i)', (seed) => {
    const rest = CENTRES.filter((centre) => centre !== 'SPA' && centre !== 'MOS').join(' ');
    const position = board(FALL, { ENGLAND: 'A LON, F ENG, F MAO' }, { ENGLAND: rest });
    expect(written(position, 'ENGLAND', level, seed)).toEqual([
      'A LON - SPA VIA',
      'F ENG C A LON - SPA',
      'F MAO C A LON - SPA',
    ]);
  });
});

describe('medium', () => {
  test('cuts the support that would save a centre', () => {
    const position = board(
      FALL,
      { GERMANY: 'A RUH, F NTH, A MUN', FRANCE: 'A BEL, A BUR' },
      { GERMANY: 'HOL DEN NWY EDI LON', FRANCE: 'BEL' },
    );
    const cuts = SEEDS.filter((seed) => written(position, 'GERMANY', 'medium', seed).includes('A MUN - BUR'));
    expect(cuts.length).toBeGreaterThan(SEEDS.length / 2);
  });

  test('opens in more than one way, and in the same way for the same seed', () => {
    const openings = (): string[] =>
      range(12).map((seed) => written(openingPosition(), 'FRANCE', 'medium', seed).join());
    expect(new Set(openings()).size).toBeGreaterThan(2);
    expect(openings()).toEqual(openings());
  });

  test('retreats into a centre, and never two units to one province', () => {
    const position: Position = {
      ...board({ ...FALL, kind: 'retreat' }, { GERMANY: 'A BUR, A RUH' }),
      dislodged: [
        { power: 'FRANCE', kind: 'A', at: 'BUR', retreats: ['GAS', 'BEL'] },
        { power: 'FRANCE', kind: 'A', at: 'RUH', retreats: ['BEL', 'HOL'] },
      ],
    };
    const retreats = ordersFrom(viewOf(position, 'FRANCE'), 'medium', 1);
    expect(retreats).toMatchObject([{ to: 'BEL' }, { to: 'HOL' }]);
  });

  test.each([
    ['a fleet for an island of armies', 'ENGLAND', 'A YOR, A WAL', 'F'],
    ['an army for its fleets to carry', 'ENGLAND', 'F NTH, F ENG', 'A'],
    ['an army for a land war', 'AUSTRIA', 'A GAL, F ALB', 'A'],
  ] as const)('builds %s', (_, power, units, kind) => {
    const orders = ordersFrom(viewOf(board(WINTER, { [power]: units }), power), 'medium', 1);
    expect(orders).toMatchObject([{ type: 'build', unit: { kind } }]);
  });

  test('removes the unit that is far from everything', () => {
    const position = board(
      WINTER,
      { AUSTRIA: 'A VIE, A BUD, F TRI, A RUM, A SYR', RUSSIA: 'A GAL' },
      { AUSTRIA: 'SMY' },
    );
    expect(ordersFrom(viewOf(position, 'AUSTRIA'), 'medium', 1)).toMatchObject([
      { type: 'disband', unit: { at: 'SYR' } },
    ]);
  });
});

describe('whole games', () => {
  test('every level gives legal orders', () => {
    const { results } = playGame((power) => at(LEVELS, POWERS.indexOf(power) % LEVELS.length), 1903, 1);
    expect(results.filter(({ reason }) => reason?.code === 'unordered')).toEqual([]);
  });

  test.each(POWERS)('medium takes 18 centres from random players as %s', (hero) => {
    const { sizeOf } = playGame((power) => (power === hero ? 'medium' : 'random'), 1915, 1);
    expect(sizeOf(hero)).toBeGreaterThanOrEqual(CENTRES_TO_WIN);
  });

  test('medium outgrows easy', () => {
    const sizes = POWERS.map((hero) =>
      playGame((power) => (power === hero ? 'medium' : 'easy'), 1904, 1).sizeOf(hero),
    );
    expect(sum(sizes) / sizes.length).toBeGreaterThan(7);
  });

  test('mediums keep out of their own way, and England and Italy land armies', () => {
    const results = range(3).flatMap((seed) => playGame(() => 'medium', 1904, seed).results);
    const muddles = results.filter(
      ({ power, reason }) =>
        reason?.code === 'unmatched' || (reason?.code === 'bounced' && reason.by.power === power),
    );
    const landings = results.filter(
      ({ order, succeeded }) => order.type === 'move' && order.via && succeeded,
    );
    expect(muddles).toEqual([]);
    expect(landings.map(({ power }) => power)).toEqual(expect.arrayContaining(['ENGLAND', 'ITALY']));
  });
});
