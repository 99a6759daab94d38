import { expect, test } from 'vitest';
import { winningSeat, type Trick } from './tricks';

const trick: Trick = { leader: 2, cards: ['9D', 'AH', '10D', '2S'] };

test('the highest card of the suit led wins, counting round from the leader', () => {
  expect(winningSeat(trick, 4)).toBe(0);
});

test('any trump beats the suit led, and a higher trump beats that', () => {
  expect(winningSeat(trick, 4, 'S')).toBe(1);
  expect(winningSeat({ leader: 0, cards: ['AD', '2S', '3S', 'KD'] }, 4, 'S')).toBe(2);
});
