import { expect, it } from 'vitest';
import { many, roundWith, type Bench } from '../../../test/games/eleusis-bench';
import { seededChance } from '../../engine/chance';
import { bot } from './bot';
import { notation } from './notation';

const HAND = 'AH 2S 3D 4C 5H 6S 7D 8C 9H 10S JD QC KH AS 2H 3C 4D 5S 6H 7C 8D 9S 10H JC QD KS';

const moveOf = ({ play }: Bench, seat: number, level = 'medium', notes = {}) =>
  bot(play.view(seat), level, seededChance(1), notes);

/** Twelve plays under "the other colour", which leave a red card last and seat 1 to play. */
function wellTried() {
  const bench = roundWith([HAND, HAND, HAND], 'auto other-colour');
  for (const cards of ['AH 3C', 'KS', '3D', '8D', 'QC 2H 8C', '4C', 'JD', '5H', '5S', 'JC', '9H', '10H'])
    bench.do(`${bench.state.turn} play ${cards}`);
  return bench;
}

it('risks one card and no prophecy on an empty layout', () => {
  expect(moveOf(roundWith([HAND, HAND, HAND]), 1)).toMatchObject({
    cards: [expect.any(String)],
    prophesy: false,
  });
});

it('infers the rule, plays four right cards, prophesies and calls truly', () => {
  const bench = wellTried();
  bench.do(`1 ${notation.format(moveOf(bench, 1))}`);
  expect(bench.state.plays.at(-1)).toMatchObject({ right: true, cards: { length: 4 } });
  expect(bench.state.prophet?.seat).toBe(1);
  expect(moveOf(bench.do('2 play 7D'), 1)).toMatchObject({ right: false });
  bench.do('1 wrong', '3 noplay');
  expect(moveOf(bench, 1)).toMatchObject({ right: false, card: expect.stringMatching(/[SC]$/) });
});

it('calls No Play when nothing that it holds fits', () => {
  const bench = wellTried();
  bench.state.hands[1] = ['2H', '7D', 'KH'];
  expect(moveOf(bench, 1).type).toBe('noPlay');
});

it('still plays the likeliest card when no theory explains everything', () => {
  const bench = wellTried();
  bench.state.plays.push(
    { ...bench.state.plays.at(-1), cards: ['6S'] },
    { ...bench.state.plays.at(-1), cards: ['2S'] },
  );
  bench.state.hands[1] = ['7D', '9S'];
  expect(moveOf(bench, 1)).toEqual({ type: 'play', cards: ['9S'], prophesy: false });
});

it("makes only the default moves in a leaver's seat", () => {
  const bench = wellTried().happen('leave', 1);
  expect(moveOf(bench, 1)).toMatchObject({ cards: [expect.any(String)], prophesy: false });
  expect(moveOf(bench.do('1 play 6S prophet', '2 play 6S'), 1)).toMatchObject({ right: true });
});

it('gives up the round as a Deus who has no rule, or only a free one', () => {
  const bench = roundWith([HAND, HAND, HAND], 'free Red').do('1 play AH');
  expect(moveOf(bench, 0)).toEqual({ type: 'abandon' });
  expect(moveOf(bench, 0, 'medium', { 'rule-1': 'free Red' })).toEqual({ type: 'abandon' });
});

it('claims an error only when a verdict went against the rule', () => {
  const bench = roundWith(['3H', many('7S', 2), '7S']).do('1 play 3H');
  expect(moveOf(bench, 2)).toEqual({ type: 'review', error: false });
  bench.state.sheet[0].slips = 1;
  expect(moveOf(bench, 2)).toEqual({ type: 'review', error: true });
});
