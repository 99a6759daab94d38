import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { Field } from './field';
import { isSuicide, openSquares } from './groups';
import { notation } from './notation';
import { rules } from './rules';

test.each([3, 7])('a field of %d players keeps step with the rules', (seats) => {
  for (const chance of range(8).map(seededChance)) {
    const play = new Play(rules, seats, {});
    play.begin(chance);
    const field = new Field(play.state.board, play.state.alive);
    while (!play.outcome) {
      const { board, alive } = play.state;
      expect(field.alive).toEqual(alive);
      expect(field.openSpots().map((spot) => field.squareOf(spot))).toEqual(openSquares(board));
      const moves = alive.map((seat) => ({ seat, move: bot(play.view(seat), 'random', chance, {}) }));
      for (const { seat, move } of moves) {
        expect(field.worthOf(seat, field.spotOf(move), 0) < -500).toBe(isSuicide(board, seat, move));
      }
      field.play(moves.map(({ move }) => field.spotOf(move)));
      play.resolve(play.prompts[0].id, moves, chance);
    }
    expect(field.alive).toEqual(play.outcome.winners);
  }
});

test('hard wins more than its third against medium, even with a fifth of its work', () => {
  const terms = { seats: 3, matches: 12, seed: 1, effort: 0.2 };
  const { wins } = simulate({ about, rules, notation, bot }, { ...terms, bots: ['hard', 'medium'] });
  expect(wins[0]).toBeGreaterThan(5);
});
