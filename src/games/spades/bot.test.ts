import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { TOKEN_EFFORT } from '../../engine/kit';
import { Play } from '../../engine/play';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';

const cards = (text) => text.split(' ').filter(Boolean);

/** What seat 0 does with this hand, after these cards of the first trick. */
function choice(hand, changes, trick = '', level = 'medium') {
  const match = new Play(rules, 4, { target: 500 });
  match.begin(seededChance(1));
  const played = cards(trick);
  const view = {
    ...match.view(0),
    hand: cards(hand),
    played,
    leaders: [(4 - played.length) % 4],
    ...changes,
  };
  return notation.format(bot(view, level, seededChance(1), {}, 0.3));
}

const WEAK = '2C 3C 5C 7C 2D 4D 6D 9D 3S 2H 3H 6H 8H';
const HAND = '3C 9C KC AC 2D 4D 6D 3S 9S 2H 3H 6H 8H';

test('bids nil on a hand of low cards, unless its partner has', () => {
  expect(choice(WEAK, {})).toBe('bid 0');
  expect(choice(WEAK, { bids: [null, null, 0, 3] })).toBe('bid 2');
});

test('bids its sure tricks', () =>
  expect(choice('2C 3C AC 2D 4D AD QS KS AS 2H 3H 6H 8H', {})).toBe('bid 5'));

describe('with a partner who bid nil', () => {
  const covering = { phase: 'playing', bids: [4, 3, 0, 3] };

  test('overtakes the partner as cheaply as it can', () => {
    expect(choice(HAND, covering, '2C 8C 5C')).toBe('play 9C');
  });

  test('trumps to save the partner', () => {
    expect(choice('2D 4D 6D 7D 8D 9D 3S 9S 2H 3H 6H 8H 9H', covering, '2C 8C 5C')).toBe('play 3S');
  });

  test('plays high ahead of the partner', () => expect(choice(HAND, covering, '4C')).toBe('play KC'));

  test('keeps its king when the partner is safe and the trick is lost', () => {
    expect(choice('3C 9C KC 2D 4D 6D 7D 3S 9S 2H 3H 6H 8H', covering, 'AC 8C 5C')).toBe('play 3C');
  });

  test('still takes tricks for its own bid', () =>
    expect(choice(HAND, covering, 'QC 8C 5C')).toBe('play KC'));
});

test('ducks with its highest safe card on its own nil', () => {
  expect(choice(HAND, { phase: 'playing', bids: [0, 3, 4, 3] }, 'QC')).toBe('play 9C');
});

test('leaves an opponent’s nil to take the trick', () => {
  expect(choice(HAND, { phase: 'playing', bids: [2, 3, 3, 0] }, '2C 4C 10C')).toBe('play 9C');
});

test('gives away the ace of spades after a Blind Nil', () => {
  const hand = WEAK.replace('3S', 'AS');
  expect(choice(hand, { phase: 'exchanging', bids: ['blind', 3, 4, 3] })).toBe('give AS');
});

describe('the hard bot', () => {
  const hard = (hand, changes, trick = '') => choice(hand, changes, trick, 'hard');
  const STRONG = '2C 3C AC 2D 4D AD QS KS AS 2H 3H 6H 8H';

  test('bids nil on low cards, and about its tricks on high ones', () => {
    expect(hard(WEAK, {})).toBe('bid 0');
    expect(hard(STRONG, {})).toMatch(/bid [456]/);
  });

  test('saves its partner’s nil', () => {
    expect(hard(HAND, { phase: 'playing', bids: [4, 3, 0, 3] }, '2C 8C 5C')).toMatch(/play [9KA]C/);
  });

  test('bids blind behind a strong partner, and not behind one who bid nil', () => {
    const sheet = [{ bids: [2, 5, 3, 5], tricks: [1, 5, 2, 5] }];
    const blind = (bids) => hard('', { sheet, bids, unseen: [true, false, false, false] });
    expect(blind([null, 2, 7, 2])).toBe('blind');
    expect(blind([null, 2, 0, 2])).toBe('look');
  });

  test('makes only legal moves through a match', () => {
    const run = { seats: 4, matches: 1, seed: 1, bots: ['hard', 'easy'], effort: TOKEN_EFFORT };
    expect(simulate({ about, rules, notation, bot }, run).finished).toBe(1);
  });
});

test('a medium pair beats an easy pair', () => {
  const bots = ['medium', 'easy', 'medium', 'easy'];
  const { wins } = simulate({ about, rules, notation, bot }, { seats: 4, matches: 12, seed: 1, bots });
  expect(wins[0]).toBeGreaterThan(8);
});
