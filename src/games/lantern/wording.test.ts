import { expect, test } from 'vitest';
import { STORY_CARDS } from './english/deck';
import { text as de } from './text/de';
import { text as pt } from './text/pt';

test.each([
  ['German', de, 'ein Rabe'],
  ['Portuguese', pt, 'um corvo'],
])('%s has its own name for each built-in card, and leaves a player’s as written', (_, text, raven) => {
  const names = STORY_CARDS.map(text.board.cardName);
  expect(names.filter((name) => STORY_CARDS.includes(name))).toEqual([]);
  expect(new Set(names).size).toBe(STORY_CARDS.length);
  const played = { type: 'attempted', seat: 1, card: 'a raven', reason: null } as const;
  expect(text.announce(played, () => 'Ben')).toContain(raven);
  expect(['a comet', 'constructor'].map(text.board.cardName)).toEqual(['a comet', 'constructor']);
});
