import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { initialOptions } from '../../engine/options';
import { Play } from '../../engine/play';
import { runScenario } from '../../engine/scenario';
import { RiggedChance } from '../../engine/scenario-chance';
import { about } from './about';
import { bot } from './bot';
import { census } from './census';
import { notation } from './notation';
import { rules } from './rules';
import type { MauMau, Options } from './shapes';

const kit = { about, rules, notation, bot };
const chance = seededChance(1);
const cards = (text: string) => text.split(' ');
const optionsWith = (changes: Partial<Options>) =>
  ({ ...initialOptions(rules.options), ...changes }) as Options;

function begun(seats: number, options: Partial<Options> = {}, from = chance) {
  const play = new Play<MauMau>(rules, seats, optionsWith(options));
  play.begin(from);
  return play;
}

/** A game with these hands, and a stock whose first card is turned up. */
function table(hands: string[], stock: string, options: Partial<Options> = {}) {
  const rigged = new RiggedChance([{ hands: hands.map(cards), stock: cards(stock) }]);
  rigged.nextHand();
  const play = begun(hands.length, { cards: 3, ...options }, rigged);
  const read = (text: string) => {
    const parsed = notation.parse(text);
    if (!parsed || !('move' in parsed)) throw new Error(`"${text}" is no move`);
    return parsed.move;
  };
  const refusal = (text: string) => play.refusal(play.state.turn, read(text))?.code;
  return {
    play,
    refusal,
    legal: () => rules.choices(play.view(play.state.turn)).map(notation.format),
    turn: () => play.prompts[0]?.seat,
    make(...texts: string[]) {
      for (const text of texts) {
        expect(refusal(text), text).toBeUndefined();
        play.move(play.state.turn, read(text), chance);
      }
    },
  };
}

describe('the pack', () => {
  test.each([
    [4, 5, 'auto', 32, 11],
    [3, 7, 'auto', 32, 10],
    [2, 11, 'auto', 52, 29],
    [5, 5, 'auto', 52, 26],
    [7, 5, 'auto', 52, 16],
    [8, 5, 'auto', 104, 63],
    [28, 12, 'auto', 416, 79],
    [2, 5, 'poker', 52, 41],
    [5, 5, 'skat', 64, 38],
    [28, 12, 'skat', 416, 79],
  ])('for %i players with %i cards, %s has %i cards and a stock of %i', (seats, size, pack, total, stock) => {
    const play = begun(seats, { cards: size, pack });
    expect(census(play.state).held).toHaveLength(total);
    expect(play.view(null)).toMatchObject({ stock, discards: 1, counts: range(seats).map(() => size) });
  });

  test('only a Skat pack has German suits', () => {
    expect(begun(2, { pattern: 'german' }).view(0).house.pattern).toBe('german');
    expect(begun(5, { pattern: 'german' }).view(0).house.pattern).toBe('french');
  });
});

describe('an ordinary turn', () => {
  test('follows the suit or the rank, and must if it can', () => {
    const { legal, refusal } = table(['KC 10H AS', 'QC QD QS'], 'KH');
    expect(legal()).toEqual(['play KC', 'play 10H']);
    expect(['play AS', 'play QH', 'draw', 'pass', 'wish H'].map(refusal)).toEqual([
      'noMatchingCard',
      'notHeld',
      'mustPlay',
      'mustPlay',
      'noWish',
    ]);
  });

  test('a jack alone must be played', () => {
    expect(table(['JC 10C AS', 'QC QD QS'], 'KH').legal()).toEqual(['play JC']);
  });

  test('a drawn card that fits may be played or kept', () => {
    const { legal, refusal, make, turn, play } = table(['10C AC AS', 'QC QD QS'], 'KH AH');
    expect([legal(), refusal('pass')]).toEqual([['draw'], 'drawFirst']);
    make('draw');
    expect(legal()).toEqual(['play AH', 'pass']);
    expect(['draw', 'play AC'].map(refusal)).toEqual(['drawnAlready', 'onlyDrawn']);
    make('pass');
    expect([turn(), play.scores()]).toEqual([1, [4, 3]]);
  });

  test('nobody else can tell whether a drawn card fits', () => {
    const [fits, misfits] = ['KH AH', 'KH AD'].map((stock) => table(['10C AC AS', 'QC QD QS'], stock));
    for (const game of [fits, misfits]) game?.make('draw');
    expect(misfits?.legal()).toEqual(['pass']);
    expect(misfits?.play.prompts).toEqual(fits?.play.prompts);
    expect(misfits?.play.view(1)).toEqual(fits?.play.view(1));
  });
});

describe('sevens', () => {
  const hands = ['7H KC KD', '7S AH JC', 'QS JD 10C'];

  test('may be answered, by a seven alone', () => {
    const { make, legal, refusal } = table(hands, 'KH');
    make('play 7H');
    expect(legal()).toEqual(['play 7S', 'draw']);
    expect(['play AH', 'play JC', 'pass'].map(refusal)).toEqual([
      'answerPenalty',
      'answerPenalty',
      'drawFirst',
    ]);
  });

  test('stack by two, and drawing ends the turn and the penalty', () => {
    const { make, legal, turn, play } = table(hands, 'KH 8S 9S 10S 7C KS');
    make('play 7H', 'play 7S', 'draw');
    expect([turn(), play.scores(), legal()]).toEqual([0, [2, 2, 7], ['draw']]);
    make('draw');
    expect(play.scores()).toEqual([3, 2, 7]);
  });

  test('with ln7 any card that fits may follow the penalty, and a seven starts again at two', () => {
    const { make, legal, play } = table(hands, 'KH 7C 8D', { ln7: true });
    make('play 7H', 'draw');
    expect(legal()).toEqual(['play 7C', 'play JC', 'play 7S', 'play AH', 'pass']);
    make('play 7C', 'draw');
    expect(play.scores()).toEqual([2, 4, 5]);
  });
});

describe('eights and nines', () => {
  test.each([
    ['8H', 3, 2],
    ['8H', 2, 0],
    ['9H', 3, 2],
    ['9H', 2, 1],
  ])('after %s among %i it is the turn of seat %i', (card, seats, next) => {
    const { make, turn } = table(['8H 9H AC', '8S 9S AD', 'QH QS QD'].slice(0, seats), 'KH');
    make(`play ${card}`);
    expect(turn()).toBe(next);
  });

  test('play stays reversed until the next nine', () => {
    const { make, turn } = table(['9H AC AD', '9S KD KC', '10S QC QD', '10H 10C 10D'], 'KH');
    make('play 9H', 'play 10H');
    expect(turn()).toBe(2);
    make('play 10S', 'play 9S');
    expect(turn()).toBe(2);
  });
});

describe('jacks', () => {
  test('wish for a suit, which lasts through passes and bars jacks', () => {
    const { make, legal, refusal } = table(['JC KC KD', 'JS AC QD', 'JD 10S QC'], 'KH AD');
    make('play JC');
    expect([legal(), refusal('draw')]).toEqual([['wish C', 'wish D', 'wish S', 'wish H'], 'wishFirst']);
    make('wish S');
    expect(['play JS', 'play AC'].map(refusal)).toEqual(['wildOnWild', 'followWish']);
    make('draw', 'pass');
    expect(legal()).toEqual(['play 10S']);
  });

  test('may be played again once the wish is met', () => {
    const { make, legal } = table(['JC JH KD', 'AS AC QD'], 'KH');
    make('play JC', 'wish S', 'play AS');
    expect(legal()).toEqual(['play JH']);
  });
});

describe('the first and last cards', () => {
  test.each([
    ['7H', ['play JC', 'play AH']],
    ['8H', ['play JC', 'play AH']],
    ['9H', ['play JC', 'play AH']],
    ['JH', ['play AH']],
  ])('an opening %s has no power', (opening, expected) => {
    const { legal, turn, play } = table(['JC AH KD', 'QC QD QS', '10C 10D 10S'], opening);
    expect([turn(), legal(), play.state.direction]).toEqual([0, expected, 1]);
  });

  test.each(['7S', 'JC', '8C', '9S'])('%s wins at once as a last card', (last) => {
    const { make, play } = table([`8H 8S ${last}`, 'QC QD QS'], 'KH');
    make('play 8H', 'play 8S', `play ${last}`);
    expect([play.outcome, play.scores()]).toEqual([{ winners: [0] }, [0, 3]]);
  });
});

describe('a stock that runs dry', () => {
  const hands = ['7H 7D 7S 8S KD QD AD', '7C 8C 9C 10C QC KC AC', 'JC JD JS JH 8H 9H 10H'];

  /** Of the ten cards of the stock, some stay, some lie under the top discard, and seat 2 holds the rest. */
  function dryTable(stock: number, discards: number, options: Partial<Options> = {}) {
    const game = table(hands, 'KH', { cards: 7, ...options });
    const { state } = game.play;
    state.discards.unshift(...state.stock.splice(0, discards));
    state.players[2]?.hand.push(...state.stock.splice(stock));
    return game;
  }

  test('is refilled from all but the top discard', () => {
    const { make, play } = dryTable(1, 3);
    make('play 7H', 'draw');
    expect(play.view(null)).toMatchObject({ stock: 3, pile: ['7H'], counts: [6, 9, 13], turn: 2 });
    expect(play.events(null)).toContainEqual({ type: 'refilled' });
  });

  test('gives what there is, and the turn moves on even with ln7', () => {
    const { make, play } = dryTable(0, 0, { ln7: true });
    make('play 7H', 'draw');
    expect(play.view(1)).toMatchObject({ stock: 0, fresh: ['KH'], penalty: 0, turn: 2 });
  });

  test('ends a turn in which there is nothing to draw', () => {
    const { make, play, legal } = table(['10C AC AS', 'QC QD QS'], 'KH');
    play.state.players[1]?.hand.push(...play.state.stock.splice(0));
    expect(legal()).toEqual(['draw']);
    make('draw');
    expect(play.view(null)).toMatchObject({ counts: [3, 28], turn: 1 });
  });
});

describe('other special ranks', () => {
  const a0xk = { drawTwo: 'A', skip: '10', reverse: 'off', wish: 'K' };

  test('take over the powers', () => {
    const { make, legal, turn, play } = table(['9H 10H KC', '7H JC QD', 'AH KD 8C'], 'QH 7C 7D 8D', a0xk);
    make('play 9H');
    expect([turn(), legal()]).toEqual([1, ['play 7H']]);
    make('play 7H', 'play AH', 'draw');
    expect(play.scores()).toEqual([4, 2, 2]);
    make('draw', 'pass', 'play KD', 'wish H', 'play 10H');
    expect(turn()).toBe(2);
  });

  test('can all be off', () => {
    const off = { drawTwo: 'off', skip: 'off', reverse: 'off', wish: 'off' };
    const { make, legal } = table(['JH JC 8C', 'JS 7H AD'], 'KH', off);
    expect(legal()).toEqual(['play JH']);
    make('play JH');
    expect(legal()).toEqual(['play JS', 'play 7H']);
  });

  test('must differ and be in the pack', () => {
    const error = (options: object) => runScenario(kit, { options });
    expect(error({ skip: '7' })).toEqual({ error: { code: 'optionsClash', detail: 'skip' } });
    expect(error({ pack: 'skat', wish: '2' })).toEqual({ error: { code: 'optionsClash', detail: 'wish' } });
    expect(begun(2, { skip: '7' }).state.house.powers).toMatchObject({ drawTwo: '7', skip: null });
    expect(begun(2, { wish: '2' }).state.pack).toBe('poker');
  });
});

describe('coming and going', () => {
  test('a latecomer gets a full hand and sits last, with another pack if the table needs one', () => {
    expect(begun(3).admits(3, 28)).toBe(false);
    const play = begun(3, { lateJoin: true });
    const { prompts } = play;
    play.happen({ type: 'join', seat: 3 }, chance);
    expect(play.view(3)).toMatchObject({ counts: [5, 5, 5, 5], stock: 11 });
    play.happen({ type: 'join', seat: 4 }, chance);
    expect(play.view(4)).toMatchObject({ counts: [5, 5, 5, 5, 5], stock: 38 });
    expect(play.prompts).toEqual(prompts);
  });

  test('someone who left comes back to the same cards', () => {
    const play = begun(3, { lateJoin: true });
    const { hand } = play.view(1);
    play.happen({ type: 'leave', seat: 1 }, chance);
    play.happen({ type: 'join', seat: 1 }, chance);
    expect(play.view(1)).toMatchObject({ hand, counts: [5, 5, 5] });
  });

  test('a timeout draws or passes where it may, and spares a jack', () => {
    const { play, turn } = table(['JC 7H AD', '7S KC KD'], 'KH 8S 9S');
    const timeOut = () => play.happen({ type: 'timeout', seat: turn() ?? 0 }, chance);
    range(4).forEach(timeOut);
    expect(play.view(null)).toMatchObject({ pile: ['KH', '7H', 'JC'], counts: [1, 5], wish: 'D', turn: 1 });
  });
});

describe('a scenario’s deal', () => {
  const firstStep = (seats: number, options: object, hand: string, top: string) =>
    runScenario(kit, {
      seats,
      options,
      deals: [{ hands: [cards(hand)], stock: [top] }],
      moves: [[0, 'draw']],
    });

  test('can use the low cards of a poker pack, but not of a Skat pack', () => {
    const legal = { steps: [{ legal: ['play 2C', 'play 3H'] }] };
    expect(firstStep(2, { pack: 'poker' }, '2C 3H 4S 5S 6S', '2H')).toMatchObject(legal);
    expect(firstStep(5, {}, '2C 3H 4S 5S 6S', '2H')).toMatchObject(legal);
    expect(firstStep(2, {}, '2C', 'KH')).toMatchObject({ error: { code: 'unknownCard' } });
  });

  test('follows options that are named as in the manual', () => {
    const options = { blatt: 'poker', karten: 3, ki: 2, zeit: 1, tipps: true, sonderkarten: 'A0xk' };
    const playsKing = { steps: [{ legal: ['play KS'] }], scores: [3, 3] };
    expect(firstStep(2, options, 'JS KS 3C', '2H')).toMatchObject(playsKing);
    expect(firstStep(2, { karten: 3, sonderkarten: false }, 'JS KS 7C', 'KH')).toMatchObject(playsKing);
    expect(runScenario(kit, { options: { karten: 13 } })).toEqual({
      error: { code: 'badOption', detail: 'cards' },
    });
  });

  test('can name a card once for each pack, and lists it once', () => {
    expect(firstStep(8, {}, '3H 3H 4S 4S 6S', '2H')).toMatchObject({ steps: [{ legal: ['play 3H'] }] });
    expect(firstStep(8, {}, '3H 3H 4S 4S 6S', '3H')).toMatchObject({ error: { code: 'repeatedCard' } });
  });
});
