import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { initialOptions } from '../../engine/options';
import { Play } from '../../engine/play';
import { notation } from './notation';
import { rules } from './rules';
import type { MauMau, Options, View } from './shapes';

const play = new Play<MauMau>(rules, 2, initialOptions(rules.options) as Options);
play.begin(seededChance(1));

const onTurn: View = { ...play.view(0), pile: ['KD'], hand: ['9D', 'AS', 'AH'] };
const stuck: View = { ...onTurn, hand: ['AS'] };
const drawn: View = { ...stuck, stage: 'drawn', fresh: ['AS'] };
const wishing: View = { ...onTurn, stage: 'wish' };
const waiting: View = { ...onTurn, turn: 1 };

const chat = (text: string, view?: View) => notation.chat?.(text, { view, names: ['Ann', 'Ben'] });
const moveIn = (wish: ReturnType<typeof chat>) =>
  wish && 'move' in wish ? notation.format(wish.move) : wish;

describe('moves', () => {
  test.each([
    ['PLAY  9d', 'play 9D'],
    ['play 9 ♦\uFE0F', 'play 9D'],
    ['Spielen Karo 9', 'play 9D'],
    ['spielen kreuz bube', 'play JC'],
    ['s pik d', 'play QS'],
    ['s herz10', 'play 10H'],
    ['Grün Ober', 'play QS'],
    ['eichel u', 'play JC'],
    ['play ace of bells', 'play AD'],
    ['wunsch Schellen', 'wish D'],
    ['wish s', 'wish S'],
    ['ziehen', 'draw'],
    ['weiter', 'pass'],
  ])('"%s" is %s', (typed, move) => expect(moveIn(notation.parse(typed))).toBe(move));

  test('a verb with no card or suit is refused', () => {
    expect(notation.parse('spielen karo')).toEqual({ refusal: { code: 'notACard' } });
    expect(notation.parse('wunsch blau')).toEqual({ refusal: { code: 'notASuit' } });
  });
});

describe('bare words', () => {
  test.each([
    ['spielen karo 9', waiting, 'play 9D'],
    ['s karo 9', waiting, 'play 9D'],
    ['karo 9', onTurn, 'play 9D'],
    ['s herz ass', onTurn, 'play AH'],
    ['ziehen', onTurn, 'draw'],
    ['z', stuck, 'draw'],
    ['w', drawn, 'pass'],
    ['Weiter', drawn, 'pass'],
    ['w herz', wishing, 'wish H'],
    ['herz', wishing, 'wish H'],
    ['karten', waiting, { topic: 'cards' }],
    ['tipp', onTurn, { topic: 'tip' }],
    ['ja', undefined, { act: 'sit' }],
  ])('"%s" is a command where it can be nothing else', (typed, view, meant) => {
    expect(moveIn(chat(typed, view))).toEqual(meant);
  });

  test.each([
    ['ja', onTurn],
    ['ja klar', undefined],
    ['spielen wir noch eine?', onTurn],
    ['spielen karo 9', undefined],
    ['karo 9', waiting],
    ['weiter', waiting],
    ['weiter so', drawn],
    ['ziehen', waiting],
    ['wish you were here', wishing],
    ['herz', onTurn],
    ['ah', onTurn],
    ['as', onTurn],
    ['k', waiting],
    ['z', onTurn],
    ['karten', play.view(null)],
    ['/w Ben herz', wishing],
  ])('"%s" is left alone where it could be talk', (typed, view) => expect(chat(typed, view)).toBeUndefined());
});

describe('!maumau', () => {
  test.each([
    ['*sonderkarten a0xk', { drawTwo: 'A', skip: '10', reverse: 'off', wish: 'K' }],
    ['*Sonderkarten 789B', { drawTwo: '7', skip: '8', reverse: '9', wish: 'J' }],
    ['+sonderkarten', { drawTwo: '7', skip: '8', reverse: '9', wish: 'J' }],
    ['*sonderkarten xxxx', { drawTwo: 'off', skip: 'off', reverse: 'off', wish: 'off' }],
    ['-sonderkarten', { drawTwo: 'off', skip: 'off', reverse: 'off', wish: 'off' }],
    ['#chan an ki 4 zeit 3 blatt auto', { botLevel: 4, startDelay: 3, pack: 'auto' }],
    [
      'karten 12 +ln7 –autoplay +tipps +???',
      { cards: 12, ln7: true, autoplay: false, tips: true, lateJoin: true },
    ],
  ])('%s sets options', (typed, options) => expect(chat(`!maumau ${typed}`)).toEqual({ options }));

  test.each([
    ['*sonderkarten 779b', 'badPowers'],
    ['*sonderkarten 78', 'badPowers'],
    ['blatt skat *sonderkarten 289b', 'badPowers'],
    ['karten viele', 'badSetting'],
    ['constructor', 'badSetting'],
  ])('%s is refused', (typed, code) => expect(chat(`!maumau ${typed}`)).toEqual({ refusal: { code } }));
});
