import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { TOKEN_EFFORT, type Level } from '../../engine/kit';
import { initialOptions } from '../../engine/options';
import { Play } from '../../engine/play';
import { bot } from './bot';
import { guessSampler } from './guess';
import { notation } from './notation';
import { cardsIn } from './options';
import { numberOf } from './playout';
import { rules } from './rules';
import type { MauMau, Options, View } from './shapes';

function begin(seats: number) {
  const chance = seededChance(1);
  const play = new Play<MauMau>(rules, seats, initialOptions(rules.options) as Options);
  play.begin(chance);
  return { play, chance };
}

test('hard finds the run of eights that goes out at once', () => {
  const position: Partial<View> = { pile: ['AH'], hand: ['8S', 'AS', '8H'], counts: [3, 1], stock: 27 };
  const view: View = { ...begin(2).play.view(0), ...position };
  const advice = (level: Level) => notation.format(bot(view, level, seededChance(1), {}));
  expect(advice('medium')).toBe('play AS');
  expect(advice('hard')).toBe('play 8H');
});

test.each([2, 5, 28])('at %i seats every guess places the whole pack', (seats) => {
  const { play, chance } = begin(seats);
  const pack = cardsIn(play.state.pack, play.state.packs).map(numberOf).sort();
  for (let move = 0; move < 20 && !play.outcome; move++) {
    const view = play.view(play.state.turn);
    const { hands, stock, discards } = guessSampler(view, chance)();
    expect([...hands.flat(), ...stock, ...discards, numberOf(view.pile.at(-1))].sort()).toEqual(pack);
    expect([hands.map(({ length }) => length), stock.length]).toEqual([view.counts, view.stock]);
    play.move(view.turn, bot(view, 'hard', chance, {}, TOKEN_EFFORT), chance);
  }
});
