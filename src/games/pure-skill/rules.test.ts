import { describe, expect, test } from 'vitest';
import { type Chance, seededChance } from '../../engine/chance';
import { at, range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { type Card, type Rank, rankOf } from '../../equipment/cards';
import { notation } from './notation';
import { rules } from './rules';
import type { PureSkill } from './shapes';
import { packOf, standingOf } from './values';

/** Prizes come in the given order and then lowest first, and a random bid is the highest card left. */
function table(...prizes: Card[]) {
  const chance: Chance = {
    ...seededChance(1),
    pick: (items) => at(items, items.length - 1),
    draw(pile) {
      const wanted = prizes.shift();
      return at(pile.splice(wanted ? pile.findIndex((card) => card === wanted) : 0, 1), 0);
    },
  };
  const play = new Play<PureSkill>(rules, 3, {});
  play.begin(chance);

  /** Takes rounds such as `K - 2`: the bids by seat, with a dash for none. */
  function bid(...rounds: string[]): void {
    for (const round of rounds) {
      const moves = round
        .split(' ')
        .flatMap((rank, seat) =>
          rank === '-' ? [] : { seat, move: { type: 'bid' as const, rank: rank as Rank } },
        );
      for (const { seat, move } of moves) expect(play.refusal(seat, move)).toBeUndefined();
      play.resolve(at(play.prompts, 0).id, moves, chance);
    }
  }
  return { play, bid, leave: (seat: number) => play.happen({ type: 'leave', seat }, chance) };
}

const allTie = (ranks: string): string[] => ranks.split(' ').map((rank) => `${rank} ${rank} ${rank}`);

describe('the start', () => {
  test('each player has a whole suit, and one spade is turned', () => {
    const view = table('7S').play.view(0);
    expect(view.bidders.map(({ pack }) => pack.join(' '))).toEqual([
      'AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH',
      'AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC',
      'AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD',
    ]);
    expect(view.prize).toBe('7S');
    expect(view.spades.join(' ')).toBe('AS 2S 3S 4S 5S 6S 8S 9S 10S JS QS KS');
  });

  test('all three are asked at once, and a first bid is final', () => {
    expect(table().play.prompts).toEqual(range(3).map((seat) => ({ id: 'bid-1', seat, sealed: 'first' })));
  });

  test('any spade can come first, and the state does not give away the next', () => {
    const firsts = range(200).map((seed) => {
      const play = new Play<PureSkill>(rules, 3, {});
      play.begin(seededChance(seed));
      expect(play.state.spades).toEqual(packOf('S').filter((card) => card !== play.state.prize));
      return play.state.prize;
    });
    expect(new Set(firsts).size).toBe(13);
  });
});

describe('a round', () => {
  test.each<[Card, string, number[], string]>([
    ['3S', 'Q 5 5', [3, 0, 0], 'highest lower lower'],
    ['KS', 'K K 2', [0, 0, 0], 'tied tied lower'],
    ['QS', 'A 2 A', [0, 12, 0], 'lower highest lower'],
    ['9S', '7 7 7', [0, 0, 0], 'tied tied tied'],
    ['AS', 'J Q K', [0, 0, 1], 'lower lower highest'],
    ['JS', '10 9 A', [11, 0, 0], 'highest lower lower'],
    ['KS', '10 J 2', [0, 13, 0], 'lower highest lower'],
  ])('for the %s, bids of %s score %j', (prize, bids, scores, standings) => {
    const { play, bid } = table(prize);
    bid(bids);
    expect(play.scores()).toEqual(scores);
    expect(range(3).map((seat) => standingOf(at(play.state.rounds, 0), seat))).toEqual(standings.split(' '));
  });

  test('a discarded prize does not carry over', () => {
    const { play, bid } = table('KS', '2S');
    bid('K K 2', '3 4 5');
    expect(play.scores()).toEqual([0, 0, 2]);
  });

  test('every bid is spent, whether it won or not', () => {
    const { play, bid } = table();
    bid('Q 5 6');
    for (const [seat, rank] of (['Q', '5', '6'] as const).entries()) {
      expect(play.refusal(seat, { type: 'bid', rank })).toEqual({ code: 'alreadyBid', detail: rank });
      expect(rules.choices(play.view(seat))).toHaveLength(12);
    }
  });

  test('everyone hears all the bids, and then the next prize', () => {
    const { play, bid } = table('3S', 'KS');
    bid('Q 5 5');
    const bids = ['QH', '5C', '5D'].map((card) => ({ card, by: 'player' }));
    expect(play.events(null)).toEqual([
      { type: 'reveal', round: { prize: '3S', bids, taker: 0 } },
      { type: 'prize', prize: 'KS', number: 2 },
    ]);
  });

  test('a missing bid is drawn from the pack, and can take the prize', () => {
    const { play, bid } = table('8S');
    bid('Q - 2');
    expect(at(play.state.rounds, 0).bids[1]).toEqual({ card: 'KC', by: 'timeout' });
    expect(play.scores()).toEqual([0, 8, 0]);
    expect(play.prompts.map(({ seat }) => seat)).toEqual([0, 1, 2]);
  });
});

describe('the end', () => {
  test('value wins, not the number of prizes', () => {
    const { play, bid } = table('AS', '2S', 'KS');
    bid('2 A A', '3 2 2', 'A 4 3', '4 3 4', ...allTie('5 6 7 8 9 10 J Q'));
    expect(play.outcome).toBeUndefined();
    bid('K K K');
    expect(play.scores()).toEqual([3, 13, 0]);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test('a shared top total leaves no winner', () => {
    const { play, bid } = table('AS', '2S', '3S');
    bid('2 A A', '3 2 2', 'A 4 3', '4 3 4', ...allTie('5 6 7 8 9 10 J Q K'));
    expect(play.scores()).toEqual([3, 3, 0]);
    expect(play.outcome).toEqual({ winners: [] });
  });

  test('a player who timed out throughout can still win', () => {
    const { play, bid } = table('KS');
    // Seat 0 is made to bid K, Q, J and so on down. The others tie it, but for the first and last rounds.
    bid('- A A', ...'Q J 10 9 8 7 6 5 4 3 2 K'.split(' ').map((rank) => `- ${rank} ${rank}`));
    expect(play.scores()).toEqual([13, 0, 0]);
    expect(play.outcome).toEqual({ winners: [0] });
  });
});

describe('leaving', () => {
  test('a leaver is asked no more, and a bot bids their cards', () => {
    const { play, bid, leave } = table('8S');
    leave(1);
    expect(play.events(null)).toEqual([{ type: 'left', seat: 1 }]);
    expect(play.prompts.map(({ seat }) => seat)).toEqual([0, 2]);
    expect(rules.check(play.view(1), { type: 'bid', rank: 'K' })).toEqual({ code: 'notBidding' });
    bid('2 - 3');
    expect(at(play.state.rounds, 0).bids[1]).toEqual({ card: 'KC', by: 'bot' });
    expect(play.scores()).toEqual([0, 8, 0]);
  });

  test('their bot can’t win, and the best of the others does', () => {
    const { play, bid, leave } = table('KS', 'AS');
    leave(1);
    // The bot bids K, Q, J and so on down, and is tied from the third round until the last, for the queen.
    bid('A - Q', 'K - A', ...'J 10 9 8 7 6 5 4 3 2'.split(' ').map((rank) => `${rank} - ${rank}`), 'Q - K');
    expect(play.scores()).toEqual([1, 13, 12]);
    expect(play.outcome).toEqual({ winners: [2] });
  });

  test('the last player left wins, even with nothing', () => {
    const { play, bid, leave } = table();
    leave(0);
    leave(1);
    bid(
      ...packOf('D')
        .toReversed()
        .map((card) => `- - ${rankOf(card)}`),
    );
    expect(play.scores()).toEqual([0, 0, 0]);
    expect(play.outcome).toEqual({ winners: [2] });
  });

  test('when all have left the rounds play out, and nobody wins', () => {
    const { play, leave } = table();
    range(3).forEach(leave);
    expect(play.state.rounds).toHaveLength(13);
    expect(play.outcome).toEqual({ winners: [] });
  });
});

describe('notation', () => {
  test.each([
    ['bid K', 'K'],
    ['  BID   q ', 'Q'],
    ['bid 1', 'A'],
    ['bid 13', 'K'],
    ['bid t', '10'],
    ['bid 10♥', '10'],
  ])('reads "%s"', (typed, rank) => expect(notation.parse(typed)).toEqual({ move: { type: 'bid', rank } }));

  test.each(['bid', 'bid 0', 'bid 14', 'bid -1', 'bid X', 'bid K Q'])('refuses "%s"', (typed) =>
    expect(notation.parse(typed)).toEqual({ refusal: { code: 'noSuchCard' } }),
  );

  test('leaves other commands alone', () => expect(notation.parse('play KS')).toBeUndefined());
});
