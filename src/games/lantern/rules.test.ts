import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { Play } from '../../engine/play';
import { rolesFor } from '../../engine/roles';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { cardsIn, freshCards } from './cards';
import { census } from './census';
import { notation } from './notation';
import { rules } from './rules';
import { STORY_CARDS } from './english/deck';

const KEEP = 3;

/** Three Bards and the Barkeep. With `hands`, the tale has begun with those cards and it is seat 0's turn. */
function tavern(hands?: string[][], benches = 28) {
  const chance = seededChance(1);
  const play = new Play(rules, rolesFor(about, { player: 3 }), { benches });
  play.begin(chance);
  const { state } = play;
  const moveOf = (line) => notation.parse(line).move;
  const refusal = (seat, line) => play.refusal(seat, moveOf(line))?.code;
  function conserve() {
    const { held, deck } = census(state);
    expect(held.toSorted()).toEqual(deck.toSorted());
  }
  function say(...steps) {
    for (const [seat, line] of steps) {
      if (['timeout', 'leave', 'join'].includes(line)) play.happen({ type: line, seat }, chance);
      else if (line === 'away') play.happen({ type: 'absence', seat, away: true }, chance);
      else {
        expect(refusal(seat, line), line).toBeUndefined();
        play.move(seat, moveOf(line), chance);
      }
      conserve();
    }
  }
  if (hands) {
    say([KEEP, 'begin 0']);
    hands.forEach((hand, seat) => (state.people[seat].hand = [...hand]));
    state.deck = STORY_CARDS.filter((card) => !hands.flat().includes(card));
  }
  const sizes = () => state.order.map((seat) => state.people[seat].hand.length);
  return { play, state, say, refusal, sizes, chance };
}

const HANDS = [
  ['a raven', 'a bog'],
  ['a troll', 'an egg'],
  ['a spy', 'a kite'],
];
const RAVEN = [0, 'tell A Raven : A raven took an egg from a spy.'];

describe('the deck', () => {
  test('has 240 different cards that the notation can name', () => {
    expect(freshCards(cardsIn(STORY_CARDS.join(';')))).toHaveLength(240);
  });

  test('deals seven each, and can be replaced only before that', () => {
    const { say, refusal, sizes, state } = tavern();
    say([KEEP, 'replace one; two; TWO']);
    expect([state.deck, refusal(KEEP, 'begin 1')]).toEqual([['one', 'two'], 'deckShort']);
    say([KEEP, `add ${STORY_CARDS.slice(0, 19).join(';')}`], [KEEP, 'begin 1']);
    expect([sizes(), state.turn, refusal(KEEP, 'replace x')]).toEqual([[7, 7, 7], 1, 'notNow']);
    expect(refusal(KEEP, `add ${'x'.repeat(41)}`)).toBe('badCard');
  });

  test('takes back the burned cards, and then waits for the Barkeep', () => {
    const { say, sizes, state } = tavern();
    say([KEEP, `replace ${STORY_CARDS.slice(0, 21).join(';')}`], [KEEP, 'begin 0']);
    say([0, `pass ${state.people[0].hand[0]}`], [1, 'pass']);
    expect([sizes(), state.phase]).toEqual([[7, 7, 7], 'short']);
    say([KEEP, 'add a comet']);
    expect([sizes(), state.phase, state.turn]).toEqual([[7, 8, 7], 'turn', 2]);
    say([2, 'pass'], [KEEP, 'timeout']);
    expect(rules.outcome(state)).toEqual({ winners: [] });
  });
});

describe('plays', () => {
  test('a verified play keeps the turn, and tying off a Loose End earns an Ale', () => {
    const { say, state, play } = tavern(HANDS);
    say(RAVEN, [KEEP, 'verify loose']);
    expect([state.turn, state.looseEnds, state.burned]).toEqual([0, ['a raven'], []]);
    say([0, 'pass'], [1, 'tell a troll: A troll ate it.'], [KEEP, 'verify ties a raven; A RAVEN']);
    expect([play.scores(), state.looseEnds, state.burned]).toEqual([
      [0, 1, 0, 0],
      [],
      ['a raven', 'a troll'],
    ]);
  });

  test('a denied play burns its card, draws two, and stays out of the tale', () => {
    const { say, state, sizes } = tavern(HANDS);
    say(RAVEN, [KEEP, 'deny missing']);
    expect([sizes(), state.turn, state.burned, state.tale]).toEqual([[3, 2, 2], 1, ['a raven'], []]);
    say([1, 'tell: Nothing.'], [KEEP, 'deny cardless']);
    expect([sizes(), state.turn]).toEqual([[3, 2, 2], 2]);
  });

  test('refuses what is not the mover’s to do', () => {
    const { refusal } = tavern(HANDS);
    const tries = [
      [0, 'tell a troll: Hm.'],
      [0, 'tell a bog:'],
      [1, 'pass'],
      [1, 'interrupt an egg'],
      [KEEP, 'asleep'],
    ];
    expect(tries.map(([seat, line]) => refusal(seat, line))).toEqual([
      'notHeld',
      'blank',
      'notYourTurn',
      'noSuchPlay',
      'notAway',
    ]);
  });

  test('the tale stops growing at its stated size, counted in bytes', () => {
    const { say, refusal, play } = tavern(HANDS);
    expect(refusal(0, `tell: ${'x'.repeat(40_001)}`)).toBe('tooLong');
    say([0, `tell: ${'🐉'.repeat(29_000)}`], [KEEP, 'verify']);
    expect(refusal(0, `tell: ${'x'.repeat(3701)}`)).toBe('taleFull');
    say([0, `tell: ${'x'.repeat(3700)}`]);
    expect(new TextEncoder().encode(JSON.stringify(play.view(0))).length).toBeLessThan(122_000);
  });
});

describe('interruptions', () => {
  test('wait for the verdict, then take the turn and cost the teller a card', () => {
    const { say, state, sizes, refusal } = tavern(HANDS);
    say(RAVEN, [2, 'interrupt a spy']);
    expect([refusal(KEEP, 'allow'), refusal(0, 'interrupt a bog'), refusal(2, 'interrupt a kite')]).toEqual([
      'notYourTurn',
      'ownPlay',
      'oneAtATime',
    ]);
    say([KEEP, 'verify'], [KEEP, 'allow']);
    expect([sizes(), state.turn, state.burned, state.tale.length]).toEqual([
      [2, 2, 1],
      2,
      ['a raven', 'a spy'],
      1,
    ]);
  });

  test('can follow a denied play', () => {
    const { say, state, sizes } = tavern(HANDS);
    say(RAVEN, [KEEP, 'deny unclear'], [2, 'interrupt a spy'], [KEEP, 'allow']);
    expect([sizes(), state.turn]).toEqual([[4, 2, 1], 2]);
  });

  test('cost one card if not held, and two for one if not mentioned', () => {
    const { say, state, sizes } = tavern(HANDS);
    say(RAVEN, [KEEP, 'verify'], [1, 'interrupt a spy'], [2, 'interrupt a kite'], [KEEP, 'overrule']);
    expect([sizes(), state.turn, state.burned]).toEqual([[1, 3, 3], 0, ['a raven', 'a kite']]);
  });

  test('swap one for one when another card got there first, or the play is stale', () => {
    const { say, state, sizes, refusal } = tavern(HANDS);
    say(RAVEN, [1, 'interrupt an egg'], [2, 'interrupt a spy'], [KEEP, 'verify']);
    expect(refusal(KEEP, 'late')).toBe('stillFresh');
    say([KEEP, 'allow'], [KEEP, 'allow']);
    expect([sizes(), state.turn]).toEqual([[2, 1, 2], 1]);
    say([1, 'tell: On.'], [KEEP, 'verify'], [1, 'tell: And on.'], [KEEP, 'verify']);
    say([0, 'interrupt #2 a bog'], [KEEP, 'late']);
    expect([sizes(), state.turn, state.burned.at(-1)]).toEqual([[2, 1, 2], 1, 'a bog']);
  });
});

describe('winning', () => {
  const LAST = [['a raven'], ...HANDS.slice(1)];

  test('waits for last orders, and lets the winner finish', () => {
    const { say, state, play } = tavern(LAST);
    say(RAVEN, [KEEP, 'verify'], [1, 'stand'], [2, 'interrupt a kite'], [KEEP, 'overrule']);
    expect([state.phase, play.outcome]).toEqual(['ending', undefined]);
    say([0, 'finish The end.']);
    expect([play.outcome, state.tale.at(-1).text]).toEqual([{ winners: [0] }, 'The end.']);
  });

  test('is snatched away by an interruption', () => {
    const { say, state, sizes } = tavern(LAST);
    say(RAVEN, [KEEP, 'verify'], [1, 'interrupt an egg'], [KEEP, 'allow']);
    expect([state.phase, state.turn, sizes()]).toEqual(['turn', 1, [1, 1, 2]]);
  });

  test('gives a say to a Bard who joined before last orders, and none to one who joins during them', () => {
    const { say, play } = tavern(LAST);
    say(RAVEN, [4, 'join'], [KEEP, 'verify'], [5, 'join']);
    expect(play.view(null).undecided).toEqual([1, 2, 4]);
  });

  test('has fresh last orders when a second win comes by an interruption', () => {
    const { say, state, play } = tavern([['a raven'], ['a troll', 'an egg', 'a bog'], HANDS[2]]);
    say([0, 'pass a raven'], [1, 'tell a troll: A troll.'], [KEEP, 'verify'], [1, 'pass'], [2, 'pass']);
    const playLast = (verb) => [0, verb(state.people[0].hand[0])];
    say(
      playLast((card) => `tell ${card}: An egg.`),
      [KEEP, 'verify'],
    );
    say([2, 'stand'], [1, 'interrupt an egg'], [KEEP, 'allow']);
    say(
      playLast((card) => `interrupt #1 ${card}`),
      [KEEP, 'allow'],
    );
    expect(play.view(null).undecided).toEqual([1, 2]);
  });

  test('needs every Loose End tied off', () => {
    const { say, state } = tavern(LAST);
    say(RAVEN, [KEEP, 'verify loose']);
    expect(state.phase).toBe('turn');
    say([0, 'tell: The raven left.'], [KEEP, 'verify ties a raven'], [KEEP, 'time']);
    expect(state.winner).toBe(0);
  });

  test('takes a closing passage from a Bard who interrupted with their last card', () => {
    const { say, state, refusal } = tavern([HANDS[0], ['an egg'], HANDS[2]]);
    say(RAVEN, [KEEP, 'verify'], [1, 'interrupt an egg'], [KEEP, 'allow'], [1, 'tell: It hatched.']);
    expect(refusal(KEEP, 'deny idle')).toBe('wrongReason');
    say([KEEP, 'verify'], [0, 'timeout'], [2, 'timeout']);
    expect(state.winner).toBe(1);
  });
});

describe('the benches', () => {
  test('three naps running may send a Bard Under The Table, from where they can return', () => {
    const { say, state, sizes } = tavern(HANDS);
    const others = [
      [1, 'pass'],
      [2, 'pass'],
    ];
    say([0, 'timeout'], ...others, [0, 'timeout'], ...others, [0, 'away'], [KEEP, 'asleep']);
    expect([state.phase, sizes()]).toEqual(['sleeper', [5, 4, 4]]);
    say([KEEP, 'evict']);
    expect([state.order, state.turn]).toEqual([[1, 2], 1]);
    say([0, 'return']);
    expect(sizes()).toEqual([4, 4, 7]);
  });

  test('a newcomer needs a bench, draws seven, and is placed by the Barkeep', () => {
    const { say, state, sizes, play, refusal } = tavern(HANDS, 4);
    say([4, 'join'], [KEEP, 'place 4 after 0'], [0, 'pass']);
    expect([state.turn, sizes(), play.admits(5, 28)]).toEqual([4, [3, 7, 2, 2], false]);
    expect(refusal(KEEP, 'place 4 after 1')).toBe('settledIn');
  });

  test('a play that awaits its verdict is suspended with the tale', () => {
    const { say, state, refusal } = tavern([['a raven'], ...HANDS.slice(1)]);
    say(RAVEN, [1, 'leave'], [2, 'leave']);
    expect([state.phase, refusal(KEEP, 'verify')]).toEqual(['suspended', 'notYourTurn']);
    say([1, 'join'], [KEEP, 'verify']);
    expect([state.phase, state.tale.length]).toEqual(['lastOrders', 1]);
  });

  test('so is an interruption', () => {
    const { say, state } = tavern(HANDS);
    say(RAVEN, [KEEP, 'verify'], [1, 'interrupt an egg'], [0, 'leave'], [2, 'leave']);
    expect(state.phase).toBe('suspended');
    say([2, 'join']);
    expect(state.phase).toBe('interruption');
  });

  test('a leaver’s play lapses, one Bard suspends the tale, and no Barkeep ends it', () => {
    const { say, state, sizes, play } = tavern(HANDS);
    say(RAVEN, [1, 'interrupt an egg'], [0, 'leave']);
    expect([state.phase, state.turn, sizes()]).toEqual(['turn', 1, [2, 2]]);
    say([1, 'leave']);
    expect(state.phase).toBe('suspended');
    say([0, 'join']);
    expect([state.phase, state.turn, sizes()]).toEqual(['turn', 2, [2, 7]]);
    say([KEEP, 'leave']);
    expect(play.outcome).toEqual({ winners: [] });
  });
});

describe('the bot', () => {
  test('tells tales that somebody wins', () => {
    const { wins } = simulate(
      { about, rules, notation, bot },
      { seats: 3, matches: 5, seed: 1, bots: ['medium'] },
    );
    expect(wins[0] + wins[1] + wins[2]).toBe(5);
  });

  test.each([
    ['tell a raven: Two RAVENS came.', 'verify'],
    ['tell a raven: A dog came.', 'deny'],
  ])('as Barkeep answers "%s" with %s', (line, type) => {
    const { say, play, chance } = tavern(HANDS);
    say([0, line]);
    expect(bot(play.view(KEEP), 'medium', chance, {}).type).toBe(type);
  });

  test('interrupts a win with a card that was mentioned', () => {
    const { say, play, chance } = tavern([['a raven'], ...HANDS.slice(1)]);
    say(RAVEN, [KEEP, 'verify']);
    expect(bot(play.view(1), 'medium', chance, {})).toEqual({
      type: 'interrupt',
      play: null,
      card: 'an egg',
    });
  });
});

describe('rewards', () => {
  const pays = (state) => rules.rewards(state, { winners: [], duel: false });
  const underTheTable = [
    ...[1, 2].flatMap(() => [
      [0, 'timeout'],
      [1, 'pass'],
      [2, 'pass'],
    ]),
    [0, 'timeout'],
    [KEEP, 'evict'],
  ];

  test('each Ale comes with a FairPlay Award', () => {
    const { say, state } = tavern(HANDS);
    say(RAVEN, [KEEP, 'verify loose'], [0, 'tell a bog: It flew over a bog.'], [KEEP, 'verify loose']);
    say([0, 'pass'], [1, 'tell a troll: A troll ate both.'], [KEEP, 'verify ties a raven; a bog']);
    expect(pays(state)).toEqual({ fairPlay: [0, 2, 0, 0], antes: [1, 1, 1, 0] });
  });

  test('a latecomer pays the ante, and so does one who left and comes back', () => {
    const { say, state } = tavern(HANDS);
    say([4, 'join'], [1, 'leave'], [1, 'join']);
    expect(pays(state).antes).toEqual([1, 2, 1, 0, 1]);
  });

  test('going Under the Table makes the next joining free, and only that one', () => {
    const { say, state } = tavern(HANDS);
    say(...underTheTable, [0, 'return']);
    expect(pays(state).antes[0]).toBe(1);
    say([0, 'leave'], [0, 'join']);
    expect(pays(state).antes[0]).toBe(2);
  });

  test('that holds for one who goes home in between', () => {
    const { say, state } = tavern(HANDS);
    say(...underTheTable, [0, 'leave'], [0, 'join']);
    expect(pays(state).antes[0]).toBe(1);
  });
});
