import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { initialOptions } from '../../engine/options';
import { Play } from '../../engine/play';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';
import type { MauMau, Options, View } from './shapes';

/** Every move that a table's bot of this level makes in the position, over many tries. */
function movesAt(botLevel: number, position: Partial<View>): string[] {
  const play = new Play<MauMau>(rules, 3, { ...initialOptions(rules.options), botLevel } as Options);
  const chance = seededChance(1);
  play.begin(chance);
  const view: View = { ...play.view(0), pile: ['KH'], ...position };
  return [
    ...new Set(
      range(30).map(() => notation.format(bot(view, rules.levelOption.levels[botLevel], chance, {}))),
    ),
  ].sort();
}

test('level 1 learns to play what it draws', () => {
  const position: Partial<View> = { stage: 'drawn', hand: ['AC', 'AH'], fresh: ['AH'] };
  expect([movesAt(0, position), movesAt(1, position)]).toEqual([['pass', 'play AH'], ['play AH']]);
});

test('level 2 learns to save a jack', () => {
  const position: Partial<View> = { hand: ['JC', 'AH'] };
  expect([movesAt(1, position), movesAt(2, position)]).toEqual([['play AH', 'play JC'], ['play AH']]);
});

test('level 3 learns to keep a seven for a neighbour who is nearly out', () => {
  const hand: View['hand'] = ['7H', 'AH'];
  expect(movesAt(2, { hand, counts: [2, 1, 5] })).toEqual(['play 7H', 'play AH']);
  expect(movesAt(3, { hand, counts: [2, 1, 5] })).toEqual(['play 7H']);
  expect(movesAt(3, { hand, counts: [2, 5, 5] })).toEqual(['play AH']);
});

test('level 3 learns to wish for what its neighbour lacked', () => {
  const position: Partial<View> = { stage: 'wish', hand: ['AC', 'AS'], nextLacks: 'S' };
  expect([movesAt(2, position), movesAt(3, position)]).toEqual([['wish C', 'wish S'], ['wish S']]);
});
