import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { at, range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { RiggedChance } from '../../engine/scenario-chance';
import { notation } from './notation';
import { rules } from './rules';
import type { Hog, Item } from './shapes';

const chance = seededChance(1);
const LETTERS: Record<string, Item> = { a: 'apple', c: 'corn', r: 'carrot' };
/** `a` is an apple, `c` corn and `r` a carrot. */
const cards = (letters: string) => Array.from(letters, (letter) => LETTERS[letter] ?? 'plum');

const MIXED = ['aaaaaccrr', 'aaaccccrr', 'acccrrrrr'];
/** Seats 0 and 1 both complete their sets by swapping two cards. */
const CLOSE = ['aaaaaaacc', 'aaccccccc', 'rrrrrrrrr'];

function table(hands: string[], target = 60) {
  const play = new Play<Hog>(rules, 3, { target });
  const read = (text: string) => {
    const parsed = notation.parse(text);
    if (!parsed || !('move' in parsed)) throw new Error(`"${text}" is no move`);
    return parsed.move;
  };
  const refusal = (seat: number, text: string) => play.refusal(seat, read(text))?.code;
  /** Apples are worth 30, corn 20 and carrots 15. */
  function deal(dealt: string[]) {
    const rigged = new RiggedChance([{ hands: dealt.map(cards), stock: [] }]);
    rigged.nextHand();
    play.begin(rigged);
    play.state.goods.forEach((good, place) => (good.value = at([30, 20, 15], place)));
  }
  deal(hands);
  return {
    play,
    deal,
    refusal,
    hands: () => range(3).map((seat) => play.view(seat).hand),
    befall: (type: 'timeout' | 'leave' | 'join', seat: number) => play.happen({ type, seat }, chance),
    away: (seat: number, away = true) => play.happen({ type: 'absence', seat, away }, chance),
    make(seat: number, text: string) {
      expect(refusal(seat, text), text).toBeUndefined();
      play.move(seat, read(text), chance);
    },
  };
}

test.each([3, 8])('%i players get nine cards each, of as many items with distinct values', (seats) => {
  const play = new Play<Hog>(rules, seats, { target: 60 });
  play.begin(chance);
  const values = play.view(null).goods.map(({ value }) => value);
  expect(new Set(values.filter((value) => value >= 15 && value <= 30)).size).toBe(seats);
  expect(range(seats).map((seat) => play.view(seat).hand.length)).toEqual(range(seats).map(() => 9));
  expect(play.prompts.map(({ seat, race }) => [seat, race])).toEqual(
    range(seats).map((seat) => [seat, true]),
  );
});

describe('an offer', () => {
  test('shows its size and not its item, and needs the cards', () => {
    const [corn, carrots] = [table(MIXED), table(MIXED)];
    expect(corn.refusal(0, 'offer 3 corn')).toBe('notHeld');
    corn.make(0, 'offer 2 corn');
    carrots.make(0, 'offer 2 carrots');
    expect(corn.play.view(1).offers).toEqual([{ id: 1, count: 2 }, null, null]);
    expect(corn.play.view(1)).toEqual(carrots.play.view(1));
  });

  test('is swapped for as many like cards, and withdraws the acceptor’s own', () => {
    const { make, refusal, hands, play } = table(MIXED);
    make(0, 'offer 2 corn');
    make(1, 'offer 1 carrot');
    expect(refusal(1, 'accept 1 with 3 apples')).toBe('wrongCount');
    expect(refusal(2, 'accept 1 with 2 apples')).toBe('notHeld');
    expect(refusal(0, 'accept 1 with 2 carrots')).toBe('ownOffer');
    make(1, 'accept 1 with 2 apples');
    expect(hands()).toEqual(['aaaaaaarr', 'accccccrr', 'acccrrrrr'].map(cards));
    expect(play.view(2).offers).toEqual([null, null, null]);
    expect(play.events(2)).toEqual([{ type: 'traded', seat: 1, partner: 0, count: 2 }]);
  });

  test('can’t be accepted once it is replaced, even by one of the same size, or taken', () => {
    const { make, refusal } = table(MIXED);
    make(0, 'offer 2 corn');
    make(0, 'offer 2 carrots');
    expect(refusal(1, 'accept 1 with 2 apples')).toBe('offerGone');
    make(1, 'accept 2 with 2 apples');
    expect(refusal(2, 'accept 2 with 2 corn')).toBe('offerGone');
  });

  test('outlasts a wait, and leaves other players’ questions standing', () => {
    const { make, play } = table(MIXED);
    const [, ...others] = play.prompts;
    make(0, 'offer 2 corn');
    make(0, 'wait');
    expect([play.view(0).offered, play.prompts.slice(1)]).toEqual(['corn', others]);
  });
});

describe('an away player', () => {
  test.each([
    [1, 'aaaaaccrr', 'acccrrrrr'],
    [2, 'aaaccccrr', 'aaacrrrrr'],
    [4, 'accrrrrrr', 'aaaaacccr'],
  ])('gives %i from the smallest set that is large enough', (count, taker, giver) => {
    const { make, away, hands } = table(MIXED);
    away(2);
    make(0, `take 2 with ${count} apples`);
    expect(hands()).toEqual([taker, at(MIXED, 1), giver].map(cards));
  });

  test('gives nothing if no set is large enough', () => {
    const dealt = ['aaaaaaccc', 'cccrrrrrr', 'aaacccrrr'];
    const { make, away, hands, play } = table(dealt);
    away(2);
    make(0, 'take 2 with 4 apples');
    expect(hands()).toEqual(dealt.map(cards));
    expect(play.view(0).lastTrade).toEqual({ type: 'missed', seat: 0, partner: 2, count: 4 });
  });

  test('is safe again once back, or once they act after a timeout', () => {
    const { away, befall, make, refusal } = table(MIXED);
    const taking = () => refusal(0, 'take 2 with 2 corn');
    const steps = [() => away(2), () => away(2, false), () => befall('timeout', 2), () => make(2, 'wait')];
    const refusals = steps.map((step) => {
      step();
      return taking();
    });
    expect(refusals).toEqual([undefined, 'notAway', undefined, 'notAway']);
  });

  test('who has left is asked nothing, can be traded with, and alone may join', () => {
    const { befall, play, refusal } = table(MIXED);
    befall('leave', 2);
    expect([play.prompts.map(({ seat }) => seat), refusal(0, 'take 2 with 2 corn')]).toEqual([
      [0, 1],
      undefined,
    ]);
    expect([play.admits(2, 8), play.admits(3, 8)]).toEqual([true, false]);
    befall('join', 2);
    expect([play.prompts.length, refusal(0, 'take 2 with 2 corn')]).toEqual([3, 'notAway']);
  });
});

describe('scoring', () => {
  test('a false call is refused, and the others score their largest set', () => {
    const { make, refusal, play } = table(['aaaaaaaaa', 'cccccccrr', 'ccrrrrrrr']);
    expect(refusal(1, 'hog')).toBe('falseHog');
    make(0, 'hog');
    expect([play.scores(), play.outcome]).toEqual([[30, 7, 7], undefined]);
  });

  test('only the first call counts', () => {
    const { make, refusal, play } = table(CLOSE);
    make(0, 'offer 2 corn');
    make(1, 'accept 1 with 2 apples');
    make(1, 'hog');
    expect([refusal(0, 'hog'), play.scores()]).toEqual(['notYourTurn', [9, 20, 9]]);
  });

  function afterCarrots(before: number[]) {
    const game = table(CLOSE);
    game.play.state.sheet.push({ hog: null, points: before });
    game.make(2, 'hog');
    return game;
  }

  test.each([
    [[0, 0, 44], undefined],
    [[0, 0, 45], [2]],
    [[55, 0, 45], [0]],
    [[53, 0, 45], undefined],
    [[53, 53, 46], [2]],
  ])('adding 7, 7 and 15 to %j gives the win to %j', (before, winners) => {
    expect(afterCarrots(before).play.outcome?.winners).toEqual(winners);
  });

  test('a tie plays another round, which anyone may win', () => {
    const { deal, make, play } = afterCarrots([53, 50, 45]);
    deal(['aaaaarrrr', 'ccccccccc', 'aaaarrrrr']);
    make(1, 'hog');
    expect([play.scores(), play.outcome]).toEqual([[65, 77, 65], { winners: [1] }]);
  });

  test('when everyone’s time runs out, all score their largest set', () => {
    const { befall, play } = table(MIXED);
    for (const seat of range(3)) befall('timeout', seat);
    expect(play.view(null).sheet).toEqual([{ hog: null, points: [5, 4, 5] }]);
  });

  test('a leaver can’t win, and the last player left does', () => {
    const { befall, deal, make, play } = table(CLOSE);
    play.state.sheet.push({ hog: null, points: [59, 0, 0] });
    befall('leave', 0);
    make(2, 'hog');
    expect([play.scores(), play.outcome]).toEqual([[66, 7, 15], undefined]);
    deal(MIXED);
    befall('leave', 2);
    expect(play.outcome).toEqual({ winners: [1] });
  });
});
