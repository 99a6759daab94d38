import { expect, it } from 'vitest';
import { notation } from './notation';

it.each([
  ['PLAY  th, q♠ ?1', 'play 10H QS ?1'],
  ['play s! 10$ w Prophet', 'play S! 10$ W prophet'],
  ['No Play', 'noplay'],
  ['wrong m#', 'wrong M#'],
  ['Hint  Think of  <Fire> ', 'hint Think of <Fire>'],
  ['Vote YES', 'vote yes'],
  ['rule 1 Standard: pick 1', 'rule 1 standard: auto other-colour'],
  ['rule 2 wilds eleusis ace-high: AUTO odd  or suit-*', 'rule 2 eleusis wilds ace-high: auto odd or suit-*'],
  ['rule 3 standard (Clubs: top): free Go up: Always', 'rule 3 standard (Clubs: top): free Go up: Always'],
])('reads "%s"', (typed, formal) => expect(notation.format(notation.parse(typed).move)).toBe(formal));

it.each([
  ['play', 'oneToFour'],
  ['play 7H 1Z', 'notACard'],
  ['play J!', 'notACard'],
  ['rule 1 standard: pick 99', 'notALaw'],
  ['rule 1 tarot: pick 1', 'notALaw'],
  ['rule 1 standard: auto sideways', 'notALaw'],
  ['vote maybe', 'yesOrNo'],
])('refuses "%s"', (typed, code) => expect(notation.parse(typed)).toEqual({ refusal: { code } }));
