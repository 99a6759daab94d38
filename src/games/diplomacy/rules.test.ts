import { describe, expect, it } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { initialOptions } from '../../engine/options';
import { Play } from '../../engine/play';
import { notation } from './notation';
import { phaseCode } from './position';
import { CENTRES, POWERS } from './provinces';
import { rules } from './rules';

/** Seats have the powers in alphabetical order, unless the test has a seed for the lots. */
function game(seats, options = {}, seed = undefined) {
  const chance = seed === undefined ? { ...seededChance(1), lots: range } : seededChance(seed);
  const play = new Play(rules, seats, { ...initialOptions(rules.options), ...options });
  play.begin(chance);
  const moveOf = (text) => notation.parse(text).move;
  return {
    play,
    state: play.state,
    phase: () => phaseCode(play.state.position.phase),
    asked: () => play.prompts.filter(({ optional }) => !optional).map(({ seat }) => seat),
    units: (power) =>
      play.state.position.units
        .filter((unit) => unit.power === power)
        .map(({ kind, at }) => `${kind} ${at}`)
        .sort(),
    refusal: (seat, text) => play.refusal(seat, moveOf(text)),
    happen: (happening) => play.happen(happening, chance),
    move(seat, text) {
      expect(play.refusal(seat, moveOf(text))).toBeUndefined();
      play.move(seat, moveOf(text), chance);
    },
    /** Seats that are left out run out of time. */
    round(texts = {}) {
      const moves = Object.entries(texts).map(([seat, text]) => ({ seat: Number(seat), move: moveOf(text) }));
      for (const { seat, move } of moves) expect(play.refusal(seat, move)).toBeUndefined();
      play.resolve(play.prompts[0].id, moves, chance);
    },
    /** Jumps to the Fall of a year with the given centres, and one army each that stands on none. */
    fall(year, counts, armies = ['BOH', 'WAL', 'BUR']) {
      const holders = counts.flatMap((count, seat) => Array(count).fill(POWERS[seat]));
      play.state.position = {
        phase: { year, season: 'fall', kind: 'movement' },
        units: counts.map((_, seat) => ({ power: POWERS[seat], kind: 'A', at: armies[seat] })),
        dislodged: [],
        owners: Object.fromEntries(holders.map((power, place) => [CENTRES[place], power])),
      };
      play.prompts = rules.prompts(play.state);
    },
  };
}

describe('the powers', () => {
  it('are drawn by lot from all seven, whatever the number of players', () => {
    const draws = range(60).map((seed) => game(2, {}, seed).state.powers);
    expect(new Set(draws.map(([first]) => first)).size).toBe(7);
    expect(draws.filter(([first, second]) => first === second)).toEqual([]);
  });

  it('are chosen in seat order, and by lot for whoever is late', () => {
    const { state, asked, move, refusal, happen } = game(3, { powers: 'chosen' });
    expect(asked()).toEqual([0]);
    move(0, 'choose Turkey');
    expect(refusal(1, 'choose turkey')).toEqual({ code: 'powerTaken', detail: 'TURKEY' });
    happen({ type: 'timeout', seat: 1 });
    move(2, 'choose FRANCE');
    expect(state.powers).toEqual(['TURKEY', 'AUSTRIA', 'FRANCE']);
    expect(asked()).toEqual([0, 1, 2]);
  });

  it('go to first wishes before second ones', () => {
    const { state, round, refusal } = game(4, { powers: 'preference' });
    expect(refusal(0, 'prefer Italy Italy')?.code).toBe('repeatedPower');
    round({ 0: 'prefer France', 1: 'prefer France, Italy, Russia', 2: 'prefer Italy' });
    expect(state.powers).toEqual(['FRANCE', 'RUSSIA', 'ITALY', 'AUSTRIA']);
  });

  it('go to either of two who wish for the same one', () => {
    const lucky = range(20).map((seed) => {
      const { state, round } = game(2, { powers: 'preference' }, seed);
      round({ 0: 'prefer Italy', 1: 'prefer Italy' });
      return state.powers.indexOf('ITALY');
    });
    expect(new Set(lucky)).toEqual(new Set([0, 1]));
  });
});

describe('a year', () => {
  it('counts centres after the Fall only, and asks only those who have something to do', () => {
    const { play, phase, asked, round, units, refusal } = game(3);
    round({ 0: 'A Bud-Ser', 2: 'A Mar-Spa; F Bre-MAO' });
    expect([phase(), play.scores()]).toEqual(['F1901M', [3, 3, 3]]);
    round({ 0: 'A Ser H', 2: 'F MAO-Por' });
    expect([phase(), play.scores(), asked()]).toEqual(['W1901A', [4, 3, 5], [0, 2]]);
    expect(refusal(0, 'build A Vie')?.code).toBe('cannotBuild');
    round({ 2: 'build F Bre' });
    expect(phase()).toBe('S1902M');
    expect(units('AUSTRIA')).toEqual(['A SER', 'A VIE', 'F TRI']);
    expect(units('FRANCE')).toEqual(['A PAR', 'A SPA', 'F BRE', 'F POR']);
  });

  it('does not wait for a power in civil disorder, whose dislodged unit disbands', () => {
    const { play, phase, round, units } = game(2);
    round({ 0: 'A Vie-Tyr' });
    round({ 0: 'A Tyr-Ven; F Tri S A Tyr-Ven' });
    expect([phase(), play.scores()]).toEqual(['W1901A', [4, 3]]);
    expect(units('ITALY')).toEqual(['A ROM', 'F NAP']);
  });

  it('refuses orders for the units of others', () => {
    expect(game(2).refusal(0, 'A Par-Bur')?.code).toBe('notYourUnit');
  });

  it('has a clock for each kind of phase', () => {
    const clocks = { moveClock: '15m', retreatClock: '1m', buildClock: 'off' };
    const { play, round } = game(5, clocks);
    const seen = [play.prompts[0].clock];
    round({ 0: 'A Vie-Tyr' });
    round({ 0: 'A Tyr-Ven; F Tri S A Tyr-Ven' });
    seen.push(play.prompts[0].clock);
    round({ 4: 'A Ven R Pie' });
    expect([...seen, play.prompts[0].clock]).toEqual([900, 60, 'off']);
    const paces = [{}, clocks, { buildClock: '1d' }].map((set) => rules.pace(game(2, set).play.options));
    expect(paces).toEqual(['none', 'relaxed', 'days']);
  });
});

describe('the end', () => {
  it.each([
    [[18, 10], { winners: [0] }],
    [[17, 17], undefined],
  ])('with centres %j after a Fall is %j', (counts, outcome) => {
    const { play, fall, round } = game(2);
    fall(1905, counts);
    round();
    expect(play.outcome).toEqual(outcome);
  });

  it.each([
    ['1905', 1904, [9, 8], undefined],
    ['1905', 1905, [8, 9], { winners: [1] }],
    ['1905', 1905, [9, 9], { winners: [0, 1] }],
    ['1905', 1905, [8, 8, 9], { winners: [] }],
    ['none', 1999, [9, 8], undefined],
    ['none', 2000, [9, 8], { winners: [0] }],
  ])('with end year %s, in %i with centres %j, is %j', (endYear, year, counts, outcome) => {
    const { play, fall, round } = game(2, { endYear });
    fall(year, counts);
    round();
    expect(play.outcome).toEqual(outcome);
  });
});

describe('a shared win', () => {
  function after1905() {
    const table = game(3);
    table.fall(1905, [10, 8, 7]);
    table.round();
    return table;
  }

  it('can’t be claimed before the first Fall, though the powers start with 22 centres', () => {
    const { play, round } = game(7);
    const everyone = notation.parse(`claim ${POWERS.join(' ')}`).move;
    round();
    expect(rules.check(play.view(0), everyone)).toEqual({ code: 'claimTooSoon' });
    round();
    expect(play.refusal(0, everyone)).toBeUndefined();
  });

  it('needs 18 centres, the claimant, and a player for each power', () => {
    const { refusal } = after1905();
    expect(refusal(0, 'claim Austria France')).toEqual({ code: 'claimTooSmall', detail: '17' });
    expect(refusal(2, 'claim Austria England')).toEqual({ code: 'claimWithoutYou' });
    expect(refusal(0, 'claim Austria England Italy')).toEqual({ code: 'claimAbsentPower', detail: 'ITALY' });
  });

  it('comes when each member has claimed for the same group', () => {
    const { play, move } = after1905();
    move(0, 'claim Austria and England');
    move(1, 'claim England, France, Austria');
    expect(play.outcome).toBeUndefined();
    move(1, 'claim England, Austria');
    expect(play.outcome).toEqual({ winners: [0, 1] });
  });

  it.each([
    ['is withdrawn', ({ move }) => move(0, 'withdraw')],
    ['was made by a player who has resigned', ({ happen }) => happen({ type: 'leave', seat: 0 })],
    [
      'was made before the last count',
      ({ round, phase }) => {
        while (phase() !== 'F1906M') round();
        round();
      },
    ],
  ])('does not count a claim that %s', (_, undo) => {
    const table = after1905();
    table.move(0, 'claim Austria England');
    undo(table);
    table.move(1, 'claim Austria England');
    expect(table.play.outcome).toBeUndefined();
  });
});

describe('a latecomer', () => {
  it('takes the strongest power in civil disorder, and is asked for its orders at once', () => {
    const { play, state, happen, asked } = game(2);
    expect(play.admits(2, 7)).toBe(true);
    happen({ type: 'join', seat: 2 });
    expect([state.powers[2], asked()]).toEqual(['RUSSIA', [0, 1, 2]]);
  });

  it('is never someone who resigned', () => {
    const { play, happen } = game(2);
    happen({ type: 'leave', seat: 1 });
    expect(play.admits(1, 7)).toBe(false);
  });
});

describe('the notation', () => {
  it('names the candidates for an ambiguous province, and leaves other commands alone', () => {
    expect(notation.parse('F Edi-Nor').refusal.code).toBe('ambiguousName');
    expect(notation.parse('dance')).toBeUndefined();
    expect(notation.parse('  ORDERS ').move).toEqual({ type: 'orders', orders: [] });
    expect(notation.format(notation.parse('a paris -> burgundy; f bre h').move)).toBe(
      'orders A PAR - BUR; F BRE H',
    );
  });
});
