import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { runScenario } from '../../engine/scenario';
import { RiggedChance } from '../../engine/scenario-chance';
import { suitCards } from '../../equipment/cards';
import { about } from './about';
import { bot } from './bot';
import { isDecided } from './legal';
import { notation } from './notation';
import { rules } from './rules';

const chance = seededChance(1);
const [CLUBS, DIAMONDS, SPADES, HEARTS] = [suitCards('C'), suitCards('D'), suitCards('S'), suitCards('H')];
/** Seat 2 holds every trump, and takes every trick. */
const SUITED = [CLUBS, DIAMONDS, SPADES, HEARTS];
/** Seat 0 has the two of spades for its two of clubs. */
const MIXED = [['2S', ...CLUBS.slice(1)], DIAMONDS, ['2C', ...SPADES.slice(1)], HEARTS];

function deal(match, hands) {
  const rigged = new RiggedChance([{ hands, stock: [] }]);
  rigged.nextHand();
  match.begin(rigged);
  return match;
}

const start = (hands = SUITED) => deal(new Play(rules, 4, { target: 500 }), hands);
const turn = (match) => match.state.turn;
const legal = (match) => rules.choices(match.view(turn(match))).map(notation.format);
const refusal = (match, text, seat = turn(match)) => match.refusal(seat, notation.parse(text).move)?.code;

function make(match, seat, text) {
  expect(refusal(match, text, seat), text).toBeUndefined();
  match.move(seat, notation.parse(text).move, chance);
}

/** Makes each move for whoever is on turn. `-` lets the time run out. */
function go(match, moves) {
  for (const text of moves.split(', ')) {
    if (text === '-') match.happen({ type: 'timeout', seat: turn(match) }, chance);
    else make(match, turn(match), text);
  }
  return match;
}

function playOut(match) {
  while (!match.betweenHands) go(match, legal(match)[0]);
  return match;
}

/** The second hand, at 49 to −200, with seat 1 to bid. */
const behind = () => deal(playOut(go(start(), 'bid 2, bid 5, bid 2, bid 5')), SUITED);

describe('bidding', () => {
  test('offers nil and 2 to 13, and no Blind Nil to a team that is not behind', () => {
    expect(legal(start())).toEqual([0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((bid) => `bid ${bid}`));
    expect(start().refusal(0, { type: 'bid', tricks: 1 })).toEqual({ code: 'badBid' });
    expect(['blind', 'look', 'play 2C'].map((text) => refusal(start(), text))).toEqual([
      'notBlind',
      'notBlind',
      'notNow',
    ]);
  });

  test('the earliest of the highest bidders leads', () => {
    expect(turn(go(start(), 'bid 3, bid 4, bid 2, bid 4'))).toBe(1);
    expect(turn(go(start(), 'bid 13, bid 0, bid 13, bid 0'))).toBe(0);
  });

  test('the second hand starts with seat 1, so that seat 0 is the latest bidder', () => {
    expect(turn(go(behind(), 'look, bid 2, bid 3, look, bid 4, bid 4'))).toBe(3);
  });
});

describe('Blind Nil', () => {
  test('keeps each hand of the team unseen until its player looks', () => {
    const match = behind();
    const seen = () => range(4).map((seat) => match.view(seat).hand.length);
    expect(match.scores()).toEqual([49, -200, 49, -200]);
    expect(seen()).toEqual([13, 0, 13, 0]);
    expect(legal(match)).toEqual(['blind', 'look']);
    expect([refusal(match, 'bid 3'), refusal(match, 'look', 3)]).toEqual(['lookFirst', 'notYourTurn']);
    go(match, 'look');
    expect(seen()).toEqual([13, 13, 13, 0]);
    expect(refusal(match, 'blind')).toBe('notBlind');
  });

  test('shows the bidder their cards only when the bidding is over', () => {
    const match = go(behind(), 'blind, bid 3, look, bid 2');
    expect(match.view(1).hand).toEqual([]);
    expect(go(match, 'bid 2').view(1).hand).toEqual(DIAMONDS);
  });

  test('exchanges one card after the other, in private', () => {
    const match = go(behind(), 'blind, bid 3, look, bid 2, bid 2');
    expect([turn(match), refusal(match, 'play 2D'), refusal(match, 'give AS')]).toEqual([
      1,
      'notNow',
      'notHeld',
    ]);
    go(match, 'give AD');
    expect(JSON.stringify([0, 2, null].map((seat) => [match.view(seat), match.events(seat)]))).not.toContain(
      'AD',
    );
    expect([turn(match), legal(match).length]).toEqual([3, 14]);
    go(match, 'give 2H');
    expect(match.view(1).hand).toEqual([...DIAMONDS.slice(0, 12), '2H']);
    // 49 + 50 + 8 − 100 for the tenth sandbag; −200 + 200 − 20.
    expect(playOut(match).scores()).toEqual([7, -20, 7, -20]);
  });

  test('lets a card come back', () => {
    expect(go(behind(), 'blind, bid 3, look, bid 2, bid 2, give AD, give AD').view(1).hand).toEqual(DIAMONDS);
  });

  test('has no exchange when both partners bid it, and counts as 0 for the lead', () => {
    const match = go(behind(), 'blind, bid 0, blind, bid 0');
    expect([match.state.phase, turn(match)]).toEqual(['playing', 1]);
  });
});

describe('tricks', () => {
  test('spades may be led only once one has been played, or from a hand of nothing else', () => {
    const match = go(start(MIXED), 'bid 4, bid 2, bid 2, bid 2');
    expect(refusal(match, 'play 2S')).toBe('spadesUnbroken');
    go(match, 'play 3C, play AD');
    expect([legal(match), refusal(match, 'play 3S')]).toEqual([['play 2C'], 'followSuit']);
    go(match, 'play 2C, play AH');
    expect([turn(match), refusal(match, 'play 2S')]).toEqual([0, 'spadesUnbroken']);
    expect(legal(go(start(), 'bid 2, bid 2, bid 9, bid 2'))).toHaveLength(13);
  });

  test('the lowest trump beats an ace, and breaks spades', () => {
    const match = go(start(MIXED), 'bid 2, bid 4, bid 2, bid 2, play AD, play 2C, play AH, play 2S');
    expect(turn(match)).toBe(0);
    const broken = go(start(MIXED), 'bid 2, bid 4, bid 2, bid 2, play AD, play 3S, play AH, play 2S');
    expect([turn(broken), refusal(broken, 'play AS')]).toEqual([2, undefined]);
  });
});

describe('finishing a decided hand', () => {
  test('is open to a player whose own cards prove it, and scores as if played', () => {
    const match = go(start(), 'bid 4, bid 2, bid 2, bid 2');
    expect(refusal(match, 'finish')).toBe('undecided');
    go(match, 'play 2C, play 2D');
    expect(legal(match)).not.toContain('finish');
    go(match, 'finish');
    expect(match.scores()).toEqual([67, -40, 67, -40]);
    expect([match.view(null).finishedAt, match.view(null).played.length]).toEqual([2, 52]);
  });

  test('shows nothing to the others, in their views or in the prompts', () => {
    const [decided, open] = [SUITED, MIXED].map((hands) => go(start(hands), 'bid 2, bid 2, bid 9, bid 2'));
    expect([decided, open].map((match) => isDecided(match.view(2)))).toEqual([true, false]);
    expect([decided.prompts, decided.view(1)]).toEqual([open.prompts, open.view(1)]);
  });

  test('is offered only when any way of playing on gives the same tricks', () => {
    let offers = 0;
    for (const seed of range(150)) {
      const random = seededChance(seed);
      const match = new Play(rules, 4, { target: 500 });
      match.begin(random);
      const claims = [];
      while (!match.betweenHands) {
        const view = match.view(turn(match));
        if (isDecided(view) && view.hand.length > 1) claims.push([view.seat, view.leaders.length]);
        match.move(view.seat, random.pick(rules.choices(view)), random);
      }
      for (const [seat, from] of claims)
        expect(new Set(match.state.leaders.slice(from))).toEqual(new Set([seat]));
      offers += claims.length;
    }
    expect(offers).toBeGreaterThan(10);
  });
});

describe('ending', () => {
  test('a lead of 500 wins', () => {
    const match = playOut(go(start(), 'bid 2, bid 7, bid 11, bid 5'));
    expect([match.scores(), match.outcome]).toEqual([[260, -240, 260, -240], { winners: [0, 2] }]);
  });

  test('a concession takes both partners, at any time, and can be taken back before that', () => {
    const match = start();
    make(match, 1, 'concede');
    make(match, 2, 'concede');
    expect([refusal(match, 'concede', 1), refusal(match, 'resume', 3)]).toEqual([
      'alreadyConceded',
      'notConceded',
    ]);
    make(match, 1, 'resume');
    make(match, 3, 'concede');
    expect(match.outcome).toBeUndefined();
    make(match, 0, 'concede');
    expect(match.outcome).toEqual({ winners: [1, 3] });
  });

  test('a bot joins its partner’s concession, as the answer to its turn', () => {
    const match = start();
    make(match, 2, 'concede');
    const move = bot(match.view(0), 'medium', chance, {});
    expect([move, match.refusal(0, move, match.prompts[0].id)]).toEqual([{ type: 'concede' }, undefined]);
  });
});

describe('timeouts', () => {
  test('look at a hidden hand, bid 2, and give or play a legal card', () => {
    const match = go(behind(), '-');
    expect([turn(match), match.view(1).hand]).toEqual([1, DIAMONDS]);
    go(match, '-, bid 3, blind, bid 2, -');
    expect([match.state.bids[1], match.view(null).holding]).toEqual([2, [13, 14, 13, 12]]);
    expect(go(start(MIXED), 'bid 4, bid 2, bid 2, bid 2, play 3C, play AD, -').state.played[2]).toBe('2C');
  });

  test('three running forfeit the game, and conceding is no action', () => {
    const match = go(
      start(),
      'bid 2, -, bid 9, bid 2, play 2S, play 2H, play 2C, -, play 3S, play 3H, play 3C',
    );
    make(match, 1, 'concede');
    expect(match.outcome).toBeUndefined();
    expect(go(match, '-').outcome).toEqual({ winners: [0, 2] });
  });

  test('seven by one team forfeit it, though never three running', () => {
    const match = go(start(), 'bid 2, -, bid 9, -, play 2S, -, play 2C, -');
    range(4).forEach(() => go(match, legal(match)[0]));
    go(match, 'play AS, -, play AC, -, play KS');
    expect(match.outcome).toBeUndefined();
    expect(go(match, '-').state.ending).toEqual({ winner: 0, by: 'forfeit' });
  });
});

test('a scenario lists only answers to the turn, and nothing for a seat out of turn', () => {
  const moves = [
    [1, 'bid 3'],
    [0, 'bid 1'],
    [0, ' Bid  NIL '],
  ];
  const { steps } = runScenario({ about, rules, notation, bot }, { moves });
  expect(steps.map(({ legal, refused }) => [legal.length, refused?.code])).toEqual([
    [0, 'notYourTurn'],
    [13, 'badBid'],
    [13, undefined],
  ]);
});

test('cards are read as people type them', () => {
  expect(['PLAY q♠', 'give 10 h', 'play', 'play 2c 3c', 'Blind Nil', 'look out'].map(notation.parse)).toEqual(
    [
      { move: { type: 'play', card: 'QS' } },
      { move: { type: 'give', card: '10H' } },
      { refusal: { code: 'oneCard' } },
      { refusal: { code: 'oneCard' } },
      { move: { type: 'blind' } },
      undefined,
    ],
  );
});

test('to resign is to concede, which takes both partners', () => {
  const match = start();
  make(match, 1, 'resign');
  expect(match.outcome).toBeUndefined();
  make(match, 3, 'Resign');
  expect(match.outcome).toEqual({ winners: [0, 2] });
});
