import { expect, it } from 'vitest';
import { roundWith, type Bench } from '../../../test/games/eleusis-bench';
import { seededChance } from '../../engine/chance';
import type { Level } from '../../engine/kit';
import { range } from '../../engine/lists';
import { bot } from './bot';
import { faceOf, packOf, RANKS } from './cards';
import { allowsString, parseLaw, tailOf } from './law';
import { mainLine } from './layout';

/** A layout of single cards tried at random, after which seat 1 holds this hand. */
function tried(rule: string, plays: number, hand: string): Bench {
  const pack = packOf({ deck: 'standard', wilds: false });
  const bench = roundWith(['AH', 'AH', 'AH'], rule);
  for (const card of bench.chance.shuffle(pack).slice(0, plays)) {
    bench.state.hands[bench.state.turn].push(card);
    bench.do(`${bench.state.turn} play ${card}`);
  }
  bench.state.turn = 1;
  bench.state.hands[1] = hand.split(' ');
  return bench;
}

/** The cards that the level gets right in one turn, for each of a few seeds. */
function shed({ play, state }: Bench, rule: string, level: Level): number[] {
  return range(6).map((seed) => {
    const { cards = [] } = bot(play.view(1), level, seededChance(seed), {});
    const faces = cards.map((card) => faceOf(card));
    return allowsString(parseLaw(rule), tailOf(mainLine(state), 'plain'), faces) ? cards.length : 0;
  });
}

it('hard works out a rule that medium has never thought of', () => {
  const rule = 'auto if live then odd else other-suit';
  const bench = tried(rule, 36, 'AH 2S 3D 4C 5S 6H 7C 8D 9H 10S');
  expect(shed(bench, rule, 'hard')).toEqual([4, 4, 4, 4, 4, 4]);
  expect(Math.max(...shed(bench, rule, 'medium'))).toBeLessThan(4);
});

it('hard finds the order in which its whole hand goes out', () => {
  const rule = 'auto climb';
  const bench = tried(rule, 30, 'AH');
  const { rankPlace } = tailOf(mainLine(bench.state), 'plain').last;
  // Any of the four may come next, but only the lowest first lets all the others follow.
  bench.state.hands[1] = range(4).map((step) => `${RANKS.standard[(rankPlace + 1 + step) % 13]}H`);
  expect(shed(bench, rule, 'hard')).toEqual([4, 4, 4, 4, 4, 4]);
  expect(Math.min(...shed(bench, rule, 'medium'))).toBeLessThan(4);
});
