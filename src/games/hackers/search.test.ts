import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { TOKEN_EFFORT, type Level } from '../../engine/kit';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { bot } from './bot';
import { CARDS, without } from './cards';
import { positionSampler } from './guess';
import { notation } from './notation';
import { askedSeat, rules } from './rules';
import type { Hackers } from './shapes';

function begin(seats: number, encrypted: boolean, seed: number) {
  const chance = seededChance(seed);
  const play = new Play<Hackers>(rules, seats, { openSource: false, encrypted });
  play.begin(chance);
  return { play, chance };
}

test('hard taps the bottom of the DECK for The Gibson that it saw go there', () => {
  const { play } = begin(4, false, 1);
  const hands = [['dumpster', 'media'], ['diskette'], ['agent'], ['curtis']];
  const files = [['tap', 'patch'], ['root'], ['cipher'], ['glitch']];
  const deck = [...without(CARDS, ...hands.flat(), ...files.flat(), 'cereal', 'static', 'gibson'), 'gibson'];
  const log = [{ type: 'returned', seat: 2, cards: ['gibson'] }];
  Object.assign(play.state, {
    step: 'draw',
    turn: 4,
    benched: 'cereal',
    snoop: 'static',
    hands,
    files,
    deck,
    log,
  });
  const advice = (level: Level) => notation.format(bot(play.view(0), level, seededChance(1), {}));
  expect(advice('medium')).not.toBe('draw bottom');
  expect(advice('hard')).toBe('draw bottom');
});

test.each([false, true])('every guess gives the view that it came from (encrypted: %s)', (encrypted) => {
  for (const seed of range(2)) {
    const { play, chance } = begin(3 + (seed % 2), encrypted, seed);
    while (!play.outcome) {
      const seat = askedSeat(play.state);
      const view = play.view(seat);
      const guess = positionSampler(view, chance)();
      const { hands, deck, asked, step } = view;
      expect(rules.view(guess, seat)).toMatchObject({ hands, deck, asked, step });
      const placed = [
        guess.deck,
        guess.hands,
        guess.files,
        guess.removed,
        view.snoop,
        view.benched,
        view.payload,
      ];
      expect(placed.flat(2).filter(Boolean).sort()).toEqual([...CARDS].sort());
      play.move(seat, bot(view, 'hard', chance, {}, TOKEN_EFFORT), chance);
    }
  }
});
