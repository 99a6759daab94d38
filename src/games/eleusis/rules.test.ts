import { describe, expect, it } from 'vitest';
import { Bench, many, roundWith } from '../../../test/games/eleusis-bench';
import { census } from './census';
import { columnsOf, mainLine } from './layout';

const MIXED = '3H 4H 5D 6D 7S 8S 9C 10C';
const three = (rule?: string) => roundWith([MIXED, MIXED, MIXED], rule);
const marks = ({ state }: Bench) =>
  state.plays.flatMap(({ laid }) => laid).flatMap(({ mark }, place) => (mark ? [`${place + 1}${mark}`] : []));

describe('the deal', () => {
  it.each([
    ['standard', 104],
    ['standard wilds', 108],
    ['eleusis', 120],
    ['eleusis wilds', 124],
  ])('gives each Scientist 14 cards from a %s pack of %i', (terms, size) => {
    const bench = new Bench(8).do(`0 rule 1 ${terms}: pick 1`);
    expect(bench.sizes).toEqual([0, 14, 14, 14, 14, 14, 14, 14]);
    expect(bench.state.stock).toHaveLength(size - 99);
  });

  it('adds a pack when the stock runs out', () => {
    const bench = new Bench(8).do('0 rule 1 standard: free Nothing is right');
    bench.do(`1 play ${bench.state.hands[1].slice(0, 4).join(' ')}`, '0 wrong');
    expect([bench.sizes[1], bench.state.stock.length]).toEqual([18, 5 + 104 - 8]);
    const { held, deck } = census(bench.state);
    expect(held.sort()).toEqual(deck.sort());
  });

  it('refuses a rule that is empty, too long, misnamed, shared or for the wrong deck', () => {
    const bench = new Bench(4, { deck: 'eleusis' });
    expect(bench.attempt(0, 'rule 1 eleusis: free  ')).toBe('noRule');
    expect(bench.attempt(0, `rule 1 eleusis: free ${'x'.repeat(301)}`)).toBe('tooLong');
    expect(bench.attempt(0, 'rule 2 eleusis: pick 1')).toBe('wrongNote');
    expect(bench.attempt(0, 'rule 1 standard: pick 1')).toBe('deckIsFixed');
    const terms = { deck: 'eleusis', wilds: false, scale: 'plain', remark: '' };
    const shared = { type: 'rule', terms, note: { id: 'rule-1', to: [1], text: null } };
    expect(bench.play.refusal(0, shared)).toEqual({ code: 'wrongNote' });
    expect(bench.attempt(0, `rule 1 eleusis: free ${'x'.repeat(300)}`)).toBeUndefined();
    expect(JSON.stringify(bench.state)).not.toContain('xxx');
  });
});

describe('a play', () => {
  it('joins the line when right, and goes beneath it for two cards each when any card is wrong', () => {
    const bench = three().do('1 play 3H 5D', '2 play 3H 4H 7S');
    expect(mainLine(bench.state)).toEqual(['2S', '3H', '5D']);
    expect(columnsOf(bench.state).map(({ beneath }) => beneath)).toEqual([[], [], [1]]);
    expect(bench.sizes).toEqual([0, 6, 11, 8]);
  });

  it('is judged after its own earlier cards, and never after wrong ones', () => {
    const bench = three('auto other-colour').do('1 play 3H 7S 4H', '2 play 7S 8S', '3 play 9C');
    expect(mainLine(bench.state)).toEqual(['2S', '3H', '7S', '4H', '9C']);
  });

  it('is one to four cards that are held, in turn, passing over Deus', () => {
    const bench = three();
    expect(bench.attempt(2, 'play 3H')).toBe('notYourTurn');
    expect(bench.attempt(1, 'play 3H 3H')).toBe('notHeld');
    expect(bench.attempt(1, 'play 3H 4H 5D 6D 7S')).toBe('oneToFour');
    expect(bench.do('1 play 3H', '2 play 3H', '3 play 3H').state.turn).toBe(1);
  });
});

describe('No Play', () => {
  it('shows the hand, and when right brings four cards fewer and counts no card', () => {
    const bench = roundWith([many('7S', 6), MIXED, MIXED]).do('1 noplay');
    expect(bench.play.view(null).plays[0].cards).toEqual(Array(6).fill('7S'));
    expect([bench.sizes[1], bench.state.counted]).toEqual([2, 0]);
  });

  it('empties a hand of four, which ends the round', () => {
    const bench = roundWith([many('7S', 4), MIXED, MIXED]).do('1 noplay');
    expect(bench.play.scores()).toEqual([12, 12, 0, 0]);
  });

  it('when wrong has Deus play a card that fits, and costs five', () => {
    const bench = roundWith(['7S 8S 5D', MIXED, MIXED]).do('1 noplay');
    expect(mainLine(bench.state)).toEqual(['2S', '5D']);
    expect([bench.sizes[1], bench.state.counted]).toEqual([7, 1]);
  });

  it('needs a card of that hand from a Deus who judges it wrong', () => {
    const bench = three('free Red').do('1 noplay');
    expect(['wrong', 'wrong KH'].map((text) => bench.attempt(0, text))).toEqual(['nameACard', 'notShown']);
  });
});

describe('the Prophet', () => {
  const underProphet = (second = MIXED) => roundWith([MIXED, second, MIXED]).do('1 play 3H prophet');

  it('may be declared with a wrong play, whose last card is marked, and then takes no turns', () => {
    const bench = three().do('1 play 7S 8S prophet', '2 play 3H', '1 right', '3 play 3H', '1 right');
    expect([marks(bench), bench.sizes[1], bench.state.turn]).toEqual([['2!'], 10, 2]);
  });

  it('is one at a time, once a round, and needs three Scientists', () => {
    const bench = underProphet();
    expect(bench.attempt(2, 'play 3H prophet')).toBe('prophetExists');
    bench.do('2 play 3H', '1 wrong', '3 play 3H');
    expect(bench.attempt(1, 'play 4H prophet')).toBe('prophetOnce');
    bench.do('1 play 4H').state.expelled.push(3);
    expect(bench.attempt(2, 'noplay prophet')).toBe('tooFewScientists');
  });

  it('is not made by the play that empties a hand', () => {
    expect(roundWith(['3H', MIXED, MIXED]).do('1 play 3H prophet').play.scores()).toEqual([12, 12, 0, 0]);
  });

  it.each([
    // The second Scientist's hand and play, the call; then the line, the two hands, and whether the Prophet stands.
    [MIXED, 'play 7S', 'wrong', '2S 3H', [7, 9], true],
    [MIXED, 'play 7S', 'right', '2S 3H', [12, 7], false],
    [MIXED, 'play 4H', 'wrong', '2S 3H 4H', [12, 7], false],
    [MIXED, 'noplay', 'wrong 6D', '2S 3H 6D', [7, 12], true],
    [MIXED, 'noplay', 'wrong 7S', '2S 3H', [12, 8], false],
    [MIXED, 'noplay', 'right', '2S 3H 3H', [12, 7], false],
    [many('7S', 6), 'noplay', 'right', '2S 3H', [7, 2], true],
    [many('7S', 6), 'noplay', 'wrong 7S', '2S 3H', [12, 2], false],
  ])('with %s, "%s" called "%s"', (hand, play, call, line, sizes, stands) => {
    const bench = underProphet(hand).do(`2 ${play}`, `1 ${call}`);
    expect(mainLine(bench.state).join(' ')).toBe(line);
    expect(bench.sizes.slice(1, 3)).toEqual(sizes);
    expect(bench.state.prophet !== null).toBe(stands);
  });

  it('has called a play right by saying nothing', () => {
    const bench = underProphet().do('2 play 4H').happen('timeout', 1);
    expect(bench.state.prophet?.seat).toBe(1);
    expect(bench.do('3 play 7S').happen('timeout', 1).state.prophet).toBeNull();
  });
});

describe('sudden death', () => {
  const LONG = `${many('3H', 30)} ${many('7S', 10)}`;
  const FOUR = `play ${many('3H', 4)}`;

  function playFours(bench: Bench, count: number) {
    for (let play = 0; play < count; play++) {
      bench.do(`${bench.state.turn} ${FOUR}`);
      if (bench.state.phase === 'calling') bench.do('1 right');
    }
    return bench;
  }

  it('starts after card 40, wrong cards counting, and expels with the hand kept', () => {
    const bench = playFours(roundWith([LONG, LONG, LONG]), 9).do('1 play 7S 7S 7S');
    expect(bench.state.suddenDeath).toBe(false);
    expect(bench.do('2 play 7S').state).toMatchObject({ suddenDeath: true, expelled: [] });
    expect(marks(bench)).toEqual(['10*', '20*', '30*', '40*']);
    bench.do('3 play 7S', '1 play 3H', '2 play 7S', '1 play 7S');
    expect(bench.sizes).toEqual([0, 31, 30, 29]);
    expect(bench.state.sheet[0]).toMatchObject({ ending: 'expelled', points: [2, 0, 1, 2] });
  });

  it('starts after 30 cards under a Prophet, and spares whoever overthrows them', () => {
    const bench = playFours(roundWith([LONG, LONG, LONG]).do('1 play 3H prophet'), 7);
    expect(bench.do('3 play 3H', '1 right').state.suddenDeath).toBe(false);
    expect(bench.do('2 play 3H', '1 right').state.suddenDeath).toBe(true);
    expect(marks(bench)).toEqual(['1!', '11!', '21!', '31!']);
    bench.do('3 play 7S', '1 wrong', '2 play 7S', '1 right');
    expect(bench.state).toMatchObject({ expelled: [3], prophet: null, suddenDeath: true });
  });

  it('takes up the plain count where the Prophet suspended it', () => {
    const bench = playFours(roundWith([LONG, LONG, LONG]).do(`1 ${FOUR} prophet`), 1);
    playFours(bench.do('3 play 3H', '1 wrong'), 2);
    expect(marks(bench)).toEqual(['4!', '15*']);
  });
});

describe('clocks and leaving', () => {
  it('plays one card for a silent Scientist', () => {
    expect(three().happen('timeout', 1).state.plays).toMatchObject([
      { seat: 1, cards: [expect.any(String)] },
    ]);
  });

  it('gives Deus three clocks for each verdict, and then scores the round with the cards back in hand', () => {
    const bench = three('free Red').do('1 play 3H').happen('timeout', 0).happen('timeout', 0).do('0 right');
    bench.do('2 play 3H 4H').happen('timeout', 0).happen('timeout', 0);
    expect(bench.state.phase).toBe('judging');
    expect(bench.happen('timeout', 0).state.sheet).toMatchObject([
      { ending: 'abandoned', points: [1, 1, 0, 0] },
    ]);
  });

  it('skips a Deus who makes no rule in three clocks', () => {
    const { state } = new Bench().happen('timeout', 0).happen('timeout', 0).happen('timeout', 0);
    expect(state).toMatchObject({ deus: 1, sheet: [{ ending: 'skipped', points: [0, 0, 0, 0] }] });
  });

  it('ends and scores the round when Deus leaves, or their seat can no longer read the rule', () => {
    expect(three().do('1 play 3H').happen('leave', 0).play.scores()).toEqual([1, 1, 0, 0]);
    const bench = three().do('1 play 3H 4H');
    bench.play.notebook.pages.clear();
    expect(bench.do('2 play 3H').state).toMatchObject({
      phase: 'review',
      sheet: [{ ending: 'abandoned', rule: null, points: [2, 2, 0, 0] }],
    });
  });

  it('takes back a leaver, and nobody new', () => {
    const bench = three().happen('leave', 2);
    expect([bench.play.admits(2, 8), bench.play.admits(4, 8)]).toEqual([true, false]);
    expect(bench.happen('join', 2).state.gone).toEqual([]);
  });
});
