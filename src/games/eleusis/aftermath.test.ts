import { describe, expect, it } from 'vitest';
import { Bench, many, roundWith } from '../../../test/games/eleusis-bench';
import { prizesFor } from './scoring';

const finished = (rule?: string) => roundWith(['3H', '7S 8S', '7S 8S 9S'], rule).do('1 play 3H');

describe('scoring', () => {
  it('gives hands of 0, 5, 12 and 9 the points 16, 7, 0 and 3, and Deus 16', () => {
    const bench = roundWith(['3H', many('7S', 5), many('7S', 12), many('7S', 9)]).do('1 play 3H');
    expect(bench.play.scores()).toEqual([16, 16, 7, 0, 3]);
  });

  it('gives a True Prophet 4 for a right single, a wrong pair and a right four, and Deus 14', () => {
    const bench = roundWith([many('3H', 10), many('3H', 6), many('7S', 10), many('3H', 4)]);
    bench.do('1 play 3H prophet', '2 play 3H', '1 right', '3 play 7S 7S', '1 wrong');
    bench.do('4 play 3H 3H 3H 3H', '1 right');
    expect(bench.sizes).toEqual([0, 9, 5, 12, 0]);
    expect(bench.play.scores()).toEqual([14, 7, 7, 0, 16]);
  });

  it("counts the Prophet's hand for the high count", () => {
    const bench = roundWith([many('3H', 10), '3H', '7S 8S']).do('1 play 3H prophet', '2 play 3H', '1 right');
    expect(bench.play.scores()).toEqual([2, 1, 13, 7]);
  });

  it('charges Deus 2 for each hint after the third', () => {
    const bench = roundWith(['3H', '7S 8S', '7S 8S 9S']).do(...Array(5).fill('0 hint Think of blood'));
    expect(bench.attempt(1, 'hint Me too')).toBe('notNow');
    expect(bench.attempt(0, 'hint  ')).toBe('emptyHint');
    expect(bench.attempt(0, `hint ${'x'.repeat(141)}`)).toBe('tooLong');
    expect(bench.do('1 play 3H').play.scores()).toEqual([3, 7, 1, 0]);
  });

  it("gives prizes as in the rulebook's example, and none for last place", () => {
    expect(prizesFor([20, 14, 8, 8, 4])).toEqual([8, 6, 4, 4, 0]);
    expect(prizesFor([3, 9, 9, 3])).toEqual([0, 6, 6, 0]);
  });
});

describe('the opened rule', () => {
  it('is found to agree with a clerk, while the hand stays shut for the review', () => {
    const { state, play } = finished();
    expect([state.sheet[0].rule.trim(), state.sheet[0].slips, play.betweenHands]).toEqual([
      'auto live',
      0,
      false,
    ]);
  });

  it('shows up each verdict that went against it', () => {
    const bench = roundWith(['3H 7S', '7S 8S 9S', '3H 7S 8S 9S'], 'free For now');
    bench.do('1 play 7S', '0 right', '2 noplay', '0 wrong 8S', '3 play 3H', '0 right');
    bench.do('1 play 3H').play.notebook.pages.set('rule-1', { readers: [0], text: 'auto live' });
    expect(bench.do('0 right').state.sheet[0].slips).toBe(2);
  });

  it('is kept as text, and cut short, when it is no law', () => {
    const bench = roundWith(['3H', '7S', '7S'], 'free For now').do('1 play 3H');
    bench.play.notebook.pages.set('rule-1', { readers: [0], text: `auto <b>${'x'.repeat(5000)}` });
    const [{ rule, slips }] = bench.do('0 right').state.sheet;
    expect([rule.slice(0, 9), rule.length, slips]).toEqual(['auto <b>x', 305, null]);
  });
});

describe('a claim of error', () => {
  it('costs Deus 20 when more than half the table agrees', () => {
    const bench = finished().do('1 accept', '2 error', '1 vote yes', '0 vote no', '3 vote yes');
    expect(bench.play.scores()).toEqual([-13, 7, 1, 0]);
    expect(bench.state).toMatchObject({ phase: 'devising', deus: 1 });
  });

  it('fails on a tie, silence being a no', () => {
    const bench = finished().do('2 error', '1 vote yes', '0 vote no').happen('timeout', 3);
    expect(bench.state.sheet).toMatchObject([{ error: false, points: [7, 7, 1, 0] }]);
  });
});

it('ends when everyone has been Deus, and a tie shares first place', () => {
  const bench = new Bench();
  for (const deus of [0, 1, 2, 3]) {
    expect(bench.play.outcome).toBeUndefined();
    const [first, ...others] = [1, 2, 3].map((step) => (deus + step) % 4);
    bench.do(`${deus} rule ${deus + 1} standard: auto live`);
    bench.state.hands[first] = ['3H'];
    if (deus === 0) bench.state.hands[others[0]].push('7S');
    bench.do(`${first} play 3H`, ...[first, ...others].map((seat) => `${seat} accept`));
  }
  expect(bench.play.scores()).toEqual([37, 37, 36, 37]);
  expect(bench.play.outcome).toEqual({ winners: [0, 1, 3] });
});
