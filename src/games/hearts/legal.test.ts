import { describe, expect, test } from 'vitest';
import type { Card } from '../../equipment/cards';
import { checkPass, checkPlay, playableCards } from './legal';

const cards = (text: string) => text.split(' ').filter(Boolean) as Card[];

const CLEAN = '2C 3C 4C 5C';
const HEART_FELL = `${CLEAN} 6C 2H 7C 8C`;
const QUEEN_FELL = `${CLEAN} 6C QS 7C 8C`;

describe('which cards may be played', () => {
  test.each([
    ['the two of clubs opens', '2C AC 3D 4H', '', '2C'],
    ['the suit led must be followed', '9C KC 3D 4H', '2C', '9C KC'],
    ['the suit to follow is the lead’s, not the last card’s', '9C 3D', '2C 4D', '9C'],
    ['no point card goes on the first trick', '3D KS QS 4H', '2C', '3D KS'],
    ['nor as its last card', '3D QS 4H', '2C 3C 4C', '3D'],
    ['a hand of only hearts may play one to the first trick', '4H AH', '2C', '4H AH'],
    ['so may a hand of hearts and the queen, or the queen', 'QS 4H', '2C', 'QS 4H'],
    ['anything may be discarded on the second trick', '3D QS 4H', `${CLEAN} 6C`, '3D QS 4H'],
    ['a heart may not be led before one has fallen', '9C 3D 4H', CLEAN, '9C 3D'],
    ['a heart may be led after one has fallen', '9C 4H', HEART_FELL, '9C 4H'],
    ['a heart forced on the first trick breaks hearts', '9C 4H', '2C 2H 4C 5C', '9C 4H'],
    ['the queen does not break hearts', '9C 4H', QUEEN_FELL, '9C'],
    ['the queen may be led to the second trick', '9C QS', CLEAN, '9C QS'],
    ['a leader with only hearts may lead one', '4H AH', CLEAN, '4H AH'],
    ['a leader with only hearts and the queen must lead the queen', 'QS 4H AH', CLEAN, 'QS'],
    ['a lone queen must follow a spade', '3D QS 4H', `${CLEAN} 2S`, 'QS'],
  ])('%s', (_, hand, played, playable) => {
    expect(playableCards(cards(hand), cards(played))).toEqual(cards(playable));
  });

  test.each([
    ['AS', '2C 3D', '', { code: 'notHeld', detail: 'AS' }],
    ['3D', '2C 3D', '', { code: 'leadTwoOfClubs' }],
    ['4H', '9C 4H', '2C', { code: 'followSuit', detail: 'C' }],
    ['QS', '3D QS', '2C', { code: 'noPointsFirst' }],
    ['4H', '3D 4H', CLEAN, { code: 'heartsUnbroken' }],
  ] as const)('%s from %s after "%s" is refused with its reason', (card, hand, played, refusal) => {
    expect(checkPlay(cards(hand), cards(played), card)).toEqual(refusal);
  });
});

describe('a pass', () => {
  test.each([
    ['2C QS AH', undefined],
    ['2C QS', { code: 'passThree' }],
    ['2C 3D QS AH', { code: 'passThree' }],
    ['2C QS QS', { code: 'passThree' }],
    ['2C QS KH', { code: 'notHeld', detail: 'KH' }],
  ])('of %s gives %j', (passed, refusal) => {
    expect(checkPass(cards('2C 3D QS AH'), cards(passed))).toEqual(refusal);
  });
});
