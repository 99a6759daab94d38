import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { baudOf, CARDS, scoreOf, valueOf, without } from './cards';
import { census } from './census';
import { notation } from './notation';
import { rules } from './rules';

const chance = seededChance(1);
const cards = (text = '') => text.split(' ').filter(Boolean);

function begin(seats = 4, options = {}) {
  const match = new Play(rules, seats, { openSource: false, encrypted: false, ...options });
  match.begin(chance);
  return match;
}

/**
 * Four players, with seat 0 about to file. Piles are written `a b | c | |`, by seat. The DECK starts with `top`
 * and ends with `bottom`, with all other cards between them, unless `deck` gives the whole of it.
 */
function position({ hands, files = '', snoop = 'static', top, bottom, deck, ...options }) {
  const match = go(begin(4, options), 'bench cereal');
  const bySeat = (text) => range(4).map((seat) => cards(text.split('|')[seat]));
  const state = Object.assign(match.state, { hands: bySeat(hands), files: bySeat(files), snoop, log: [] });
  const placed = cards([hands, files, snoop, top, bottom, deck, 'cereal'].join(' ').replaceAll('|', ' '));
  const rest = without(CARDS, ...placed);
  state.deck = deck === undefined ? [...cards(top), ...rest, ...cards(bottom)] : cards(deck);
  state.removed = deck === undefined ? [] : rest;
  state.faceDown = options.encrypted ? state.files.flat() : [];
  expect(census(state).held.sort()).toEqual([...CARDS].sort());
  return match;
}

const asked = (match) => match.prompts[0].seat;
const legal = (match) => rules.choices(match.view(asked(match))).map(notation.format);
const refusal = (match, text, seat = asked(match)) => match.refusal(seat, notation.parse(text).move)?.code;
const written = (piles) => piles.map((pile) => pile.map((card) => card ?? '?').join(' '));
const files = (match) => written(match.view(null).files);
const hand = (match, seat = 0) => match.state.hands[seat].join(' ');
const under = (match, count) => match.state.deck.slice(-count).join(' ');

function go(match, moves) {
  for (const text of moves.split(', ')) {
    expect(refusal(match, text), text).toBeUndefined();
    match.move(asked(match), notation.parse(text).move, chance);
  }
  return match;
}

/** Lets clocks run out to the end, and gives the seats that had turns, from this one on. */
function doze(match) {
  const turns = new Set();
  while (!match.outcome) {
    turns.add(match.state.turn);
    match.happen({ type: 'timeout', seat: asked(match) }, chance);
  }
  return [...turns].map((turn) => turn % match.seats);
}

describe('setting up', () => {
  test('the deck has the published values at each baud', () => {
    const values = (baud) => CARDS.filter((card) => baudOf(card) === baud).map(valueOf);
    expect([300, 1200, 2400].map(values)).toEqual([
      [3, 3, 3, 3, 3, 2, 1, 0, 0],
      [4, 4, 4, 3, 3, 3],
      [5, 5, 6, 9, 9],
    ]);
  });

  test.each([
    [3, [3, 2, 1], 12],
    [4, [3, 2, 2, 1], 10],
  ])('%i players are dealt %j, leaving a DECK of %i', (seats, sizes, deck) => {
    const match = begin(seats);
    expect(legal(match)).toEqual(['bench cereal', 'bench static', 'bench glitch', 'bench patch']);
    expect(refusal(match, 'bench root')).toBe('notAHacker');
    const { state } = go(match, 'bench glitch');
    expect([state.hands.map(({ length }) => length), state.deck.length]).toEqual([sizes, deck]);
    expect([...state.hands.flat(), ...state.deck, state.snoop].sort()).toEqual(
      without(CARDS, 'glitch').sort(),
    );
  });
});

test('who sits out, and the chance of that step, change nothing else about the deal', () => {
  const [usual, other] = ['cereal', 'patch'].map((card, seed) => {
    const match = new Play(rules, 4, { openSource: false, encrypted: false });
    match.begin(seededChance(7));
    match.move(0, { type: 'bench', card }, seededChance(seed));
    return JSON.stringify([match.state.hands, match.state.snoop, match.state.deck]);
  });
  expect(other).toBe(usual.replace('patch', 'cereal'));
});

describe('a turn', () => {
  test('files, draws, and passes left and right', () => {
    const match = position({ hands: 'curtis tap worm', top: 'agent' });
    expect(refusal(match, 'draw')).toBe('notNow');
    go(match, 'file curtis');
    expect(legal(match)).toEqual(['draw', 'snoop']);
    go(match, 'draw');
    expect(['pass tap', 'pass tap tap', 'pass tap root'].map((text) => refusal(match, text))).toEqual([
      'passTwo',
      'passTwo',
      'notHeld',
    ]);
    go(match, 'pass tap worm');
    expect(written(match.state.hands)).toEqual(['agent', 'tap', '', 'worm']);
    expect([asked(match), match.scores()]).toEqual([1, [5, 0, 0, 0]]);
    expect(written(match.view(1).hands)).toEqual(['?', 'tap', '', '?']);
  });

  test('refills SNOOP from the top of the DECK', () => {
    const match = go(position({ hands: 'curtis', top: 'agent' }), 'file curtis, snoop');
    expect([hand(match), match.state.snoop]).toEqual(['static', 'agent']);
  });

  test('passes a lone card to the left', () => {
    const match = go(position({ hands: 'curtis' }), 'file curtis, snoop');
    expect(legal(match)).toEqual(['pass static']);
    expect(hand(go(match, 'pass static'), 1)).toBe('static');
  });

  test('lets the owner trim FILES to three, the new card included', () => {
    const match = go(position({ hands: 'curtis', files: 'tap agent root' }), 'file curtis');
    expect(legal(match)).toEqual(['return tap', 'return agent', 'return root', 'return curtis']);
    expect([files(go(match, 'return agent'))[0], under(match, 1)]).toEqual(['tap root curtis', 'agent']);
  });

  test('skips filing when no card may be filed', () => {
    const match = go(position({ hands: 'curtis', top: 'worm' }), 'file curtis, draw, pass worm');
    expect([asked(match), match.state.step]).toEqual([1, 'draw']);
  });

  test('has a default for a player whose time runs out', () => {
    const match = position({ hands: 'tap curtis worm', top: 'gibson' });
    range(3).forEach(() => match.happen({ type: 'timeout', seat: 0 }, chance));
    expect([files(match)[0], hand(match)]).toEqual(['curtis', 'gibson']);
  });
});

describe('cards that draw', () => {
  test('Phone Tap may draw from the bottom, and only while filed', () => {
    expect(hand(go(position({ hands: 'tap', bottom: 'gibson' }), 'file tap, draw bottom'))).toBe('gibson');
    expect(refusal(go(position({ hands: 'tap curtis' }), 'file curtis'), 'draw bottom')).toBe('noTap');
  });

  test('Phone Tap can draw back a card that was just trimmed', () => {
    const match = position({ hands: 'curtis', files: 'tap agent root' });
    expect(hand(go(match, 'file curtis, return root, draw bottom'))).toBe('root');
  });

  test('Garbage File draws three from the DECK, and the surplus is returned after passing', () => {
    const match = go(position({ hands: 'garbage tap worm', top: 'root agent curtis' }), 'file garbage, draw');
    expect(hand(match)).toBe('tap worm root agent curtis');
    go(match, 'pass tap worm, return curtis, return root');
    expect([hand(match), under(match, 2), asked(match)]).toEqual(['agent', 'curtis root', 1]);
  });

  test('Garbage File does nothing for SNOOP or for a card’s own draw, and combines with Phone Tap', () => {
    expect(hand(go(position({ hands: 'garbage' }), 'file garbage, snoop'))).toBe('static');
    expect(hand(go(position({ hands: 'media', files: 'garbage', top: 'root' }), 'file media'))).toBe('root');
    const match = position({ hands: 'garbage', files: 'tap', bottom: 'root agent curtis' });
    expect(hand(go(match, 'file garbage, draw bottom'))).toBe('curtis agent root');
  });

  test('Dumpster Dive draws three, and removes any hand card unseen', () => {
    const match = go(position({ hands: 'dumpster gibson', top: 'root agent curtis' }), 'file dumpster');
    expect(legal(match)).toEqual(['remove gibson', 'remove root', 'remove agent', 'remove curtis']);
    go(match, 'remove gibson');
    expect([match.state.removed, match.state.step]).toEqual([['gibson'], 'draw']);
    expect(JSON.stringify([match.view(1), match.events(1)])).not.toContain('gibson');
  });

  test('a card’s own draw can use Phone Tap', () => {
    const match = position({ hands: 'dumpster gibson', files: 'tap', bottom: 'root agent curtis' });
    expect(legal(match)).toEqual(['file dumpster', 'file dumpster bottom', 'file gibson']);
    expect(hand(go(match, 'file dumpster bottom'))).toBe('gibson curtis agent root');
  });

  test('Media Icons draws one and files another, which fires before FILES are trimmed', () => {
    const match = go(
      position({ hands: 'media worm', files: 'tap curtis agent', top: 'officer' }),
      'file media',
    );
    expect(legal(match)).toEqual(['file worm', 'file worm bottom', 'file officer']);
    expect([files(go(match, 'file officer'))[0], match.state.step]).toEqual(['curtis agent officer', 'draw']);
  });

  test.each(['virus', 'worm'])('%s needs company, files its draw without firing it, and calls', (malware) => {
    expect(refusal(position({ hands: `${malware} tap` }), `file ${malware}`)).toBe('needsFiles');
    const match = go(position({ hands: malware, files: 'glitch', top: 'officer' }), `file ${malware}`);
    expect([legal(match), match.view(1).payload]).toEqual([['file officer', 'return officer'], null]);
    go(match, 'file officer');
    expect([files(match)[0], match.state.calledOn]).toEqual([`glitch ${malware} officer`, 0]);
  });

  test('a Virus’s draw may be returned, and no shield stops the call', () => {
    const match = position({ hands: 'virus', files: 'curtis | glitch gibson', top: 'root' });
    go(match, 'file virus, return root');
    expect([under(match, 1), match.state.calledOn, match.state.step]).toEqual(['root', 0, 'draw']);
  });
});

describe('cards that score or purge', () => {
  test.each([
    ['cyberdelia curtis', 8],
    ['cyberdelia curtis worm', 11],
    ['payphone tap glitch', 12],
    ['cyberdelia payphone media', 13],
    ['cyberdelia payphone agent', 9],
  ])('%s is worth %i', (filed, score) => expect(scoreOf(cards(filed))).toBe(score));

  test('Security Officer returns its owner’s 300s, with no shield, and later 300s stay', () => {
    const match = go(position({ hands: 'officer', files: 'glitch root tap | patch' }), 'file officer');
    expect([files(match), under(match, 2)]).toEqual([['root officer', 'patch', '', ''], 'glitch tap']);
    expect(files(go(position({ hands: 'tap', files: 'officer' }), 'file tap'))[0]).toBe('officer tap');
  });

  test('The Gibson returns its owner’s 1200s, Special Agent too', () => {
    const match = go(position({ hands: 'gibson', files: 'agent tap root | cipher' }), 'file gibson');
    expect(files(match)).toEqual(['tap gibson', 'cipher', '', '']);
  });

  test('The Gibson is returned when a 1200 is added, from the hand or by a Virus', () => {
    expect(files(go(position({ hands: 'agent', files: 'gibson' }), 'file agent'))[0]).toBe('agent');
    const match = position({ hands: 'virus', files: 'gibson | curtis', top: 'root' });
    expect(files(go(match, 'file virus, file root'))).toEqual(['virus root', 'curtis', '', '']);
  });
});

describe('cards that attack', () => {
  test.each(['root', 'cipher'])('%s makes the others return their 2400s', (hacker) => {
    const match = position({ hands: hacker, files: 'curtis | gibson tap garbage | payphone | officer' });
    go(match, `file ${hacker}`);
    expect([files(match), under(match, 3)]).toEqual([
      [`curtis ${hacker}`, 'tap', 'payphone', ''],
      'gibson garbage officer',
    ]);
  });

  test('Special Agent protects its owner from a Hacker, with no need of a shield', () => {
    const match = go(position({ hands: 'root', files: '| agent curtis glitch | gibson' }), 'file root');
    expect([files(match), asked(match)]).toEqual([['root', 'agent curtis glitch', '', ''], 0]);
  });

  test('a 300 Hacker shields only its owner, who need not use it', () => {
    const match = position({ hands: 'root', files: '| glitch gibson | curtis | patch officer' });
    go(match, 'file root');
    expect([asked(match), legal(match)]).toEqual([1, ['allow', 'shield glitch']]);
    expect(refusal(match, 'shield gibson')).toBe('notAHacker');
    expect(asked(go(match, 'shield glitch'))).toBe(3);
    expect(files(go(match, 'allow'))).toEqual(['root', 'gibson', '', 'patch']);
    expect(under(match, 3)).toBe('glitch curtis officer');
  });

  test('a player with nothing to lose is not asked', () => {
    expect(asked(go(position({ hands: 'root', files: '| glitch tap' }), 'file root'))).toBe(0);
  });

  test('Diskette takes Garbage File from FILES, despite Special Agent, and it then draws three', () => {
    const match = go(position({ hands: 'diskette', files: '| | garbage agent' }), 'file diskette, draw');
    expect([files(match), match.state.hands[0].length]).toEqual([['diskette garbage', '', 'agent', ''], 3]);
  });

  test('Diskette takes it from SNOOP, but not from a hand', () => {
    const match = go(position({ hands: 'diskette', snoop: 'garbage', top: 'tap' }), 'file diskette');
    expect([files(match)[0], match.state.snoop]).toEqual(['diskette garbage', 'tap']);
    expect(files(go(position({ hands: 'diskette | garbage' }), 'file diskette'))[0]).toBe('diskette');
  });

  test('Diskette can leave five cards to trim', () => {
    const match = position({ hands: 'diskette', files: 'tap curtis root | garbage' });
    expect(files(go(match, 'file diskette, return tap, return root'))[0]).toBe('curtis diskette garbage');
  });

  test('Scapegoat swaps with Security Officer, which does not fire', () => {
    const match = go(position({ hands: 'scapegoat', files: 'tap | | officer agent' }), 'file scapegoat');
    expect(files(match)).toEqual(['tap officer', '', 'agent scapegoat', '']);
    expect(files(go(position({ hands: 'scapegoat', files: 'officer' }), 'file scapegoat'))[0]).toBe(
      'officer scapegoat',
    );
  });

  test.each([
    ['diskette', 'garbage'],
    ['scapegoat', 'officer'],
  ])('a shield stops %s taking %s', (attacker, prey) => {
    const match = go(
      position({ hands: attacker, files: `| | ${prey} patch` }),
      `file ${attacker}, shield patch`,
    );
    expect(files(match)).toEqual([attacker, '', prey, '']);
  });
});

describe('HACK THE PLANET', () => {
  const emptied = () => go(position({ hands: 'curtis tap worm', deck: 'agent' }), 'file curtis, draw');

  test('comes when a draw, or refilling SNOOP, empties the DECK', () => {
    expect(emptied().state.calledOn).toBe(0);
    expect(go(position({ hands: 'curtis', deck: 'agent' }), 'file curtis, snoop').state.calledOn).toBe(0);
    expect(
      go(position({ hands: 'curtis', deck: 'agent tap' }), 'file curtis, snoop').state.calledOn,
    ).toBeNull();
  });

  test('gives everyone one more turn, the caller last, however often it would fire', () => {
    expect(doze(emptied())).toEqual([0, 1, 2, 3, 0]);
  });

  test('leaves SNOOP to be taken, then nothing, until a returned card refills it', () => {
    const match = go(emptied(), 'pass tap worm, file tap');
    expect(legal(match)).toEqual(['snoop']);
    go(match, 'snoop, pass static, file static');
    expect([match.state.snoop, asked(match)]).toEqual([null, 3]);
    match.state.files[0] = ['gibson'];
    go(match, 'pass worm, file agent');
    expect([match.state.snoop, match.state.deck]).toEqual(['gibson', []]);
  });

  test('may be answered once by each other player, at any time, also in the chat', () => {
    const match = emptied();
    const chat = (seat) => notation.chat('Hack the planet!!', { view: match.view(seat), names: [] });
    expect([chat(0), chat(2)]).toEqual([undefined, { move: { type: 'shout' } }]);
    const { id } = match.prompts[0];
    match.move(2, { type: 'shout' }, chance);
    expect([match.state.shouted, match.prompts[0].id]).toEqual([[true, false, true, false], id]);
    expect([refusal(match, 'hack the planet', 2), refusal(match, 'hack the planet', 3)]).toEqual([
      'notYourTurn',
      undefined,
    ]);
    expect(refusal(position({ hands: 'tap' }), 'hack the planet')).toBe('notCalled');
  });
});

describe('the end', () => {
  function lastTurn(filed, options = {}) {
    const match = position({ hands: 'curtis', files: filed, ...options });
    match.state.turn = 59;
    match.state.hands.reverse();
    match.prompts = rules.prompts(match.state);
    return go(match, 'file curtis, snoop, pass static');
  }

  test('comes after 60 turns, with any face-down cards counted', () => {
    const match = lastTurn('payphone worm | gibson | tap', { encrypted: true });
    expect([match.scores(), match.outcome]).toEqual([[6, 9, 3, 5], { winners: [1] }]);
  });

  test('has no winner in a tie', () => expect(lastTurn('officer | gibson').outcome).toEqual({ winners: [] }));
});

describe('variants', () => {
  const encrypted = (setup) => position({ ...setup, encrypted: true });

  test('Open Source shows every hand to everyone', () => {
    const match = position({ hands: 'tap | root worm', openSource: true });
    expect(written(match.view(null).hands)).toEqual(['tap', 'root worm', '', '']);
  });

  test('Encrypted keeps a card face down, and out of the score, until its effect is used', () => {
    const match = go(encrypted({ hands: 'officer', files: 'garbage' }), 'file officer');
    expect([files(match)[0], match.scores()[0], match.view(0).files[0]]).toEqual([
      '? ?',
      0,
      ['garbage', 'officer'],
    ]);
    expect([files(go(match, 'draw'))[0], match.scores()[0]]).toEqual(['garbage ?', 5]);
    expect(files(go(encrypted({ hands: 'tap' }), 'file tap, draw'))[0]).toBe('?');
    expect(files(go(encrypted({ hands: 'tap' }), 'file tap, draw bottom'))[0]).toBe('tap');
    expect(files(go(encrypted({ hands: 'officer', files: 'tap' }), 'file officer'))[0]).toBe('officer');
  });

  test('Encrypted asks the same players about a shield, whatever they have face down', () => {
    const stories = ['glitch gibson', 'tap payphone', 'agent gibson'].map((filed) => {
      const match = go(encrypted({ hands: 'root', files: `| | ${filed}` }), 'file root');
      return [match.prompts, match.view(0), match.events(0)];
    });
    expect(stories[0][0]).toMatchObject([{ seat: 2 }]);
    expect(stories).toEqual([stories[0], stories[0], stories[0]]);
  });

  test('Encrypted asks nothing extra of a player with a face-down Phone Tap', () => {
    const [tapped, plain] = ['tap', 'curtis'].map((filed) => {
      const match = go(encrypted({ hands: 'dumpster', files: filed }), 'file dumpster');
      return [match.prompts, match.view(1)];
    });
    expect(tapped).toEqual(plain);
  });

  test('Encrypted shows Special Agent only when it saves something, and never a returned card', () => {
    const after = (filed) => go(encrypted({ hands: 'root', files: `| ${filed}` }), 'file root, allow');
    expect(files(after('agent gibson'))[1]).toBe('agent ?');
    expect(files(after('agent tap'))[1]).toBe('? ?');
    expect(JSON.stringify(after('tap gibson').view(0))).not.toMatch(/gibson|tap/);
  });

  test('Encrypted turns everything up at the call, and files face up from then on', () => {
    const match = encrypted({ hands: 'virus | tap', files: 'curtis | gibson', top: 'patch' });
    go(match, 'file virus, return patch, snoop, pass static, file tap');
    expect(files(match)).toEqual(['curtis virus', 'gibson tap', '', '']);
  });
});

test('cards are read by their short or full names', () => {
  expect(
    ['FILE The Gibson', 'pass phone tap, garbage file', 'file nothing', 'file'].map(notation.parse),
  ).toEqual([
    { move: { type: 'file', card: 'gibson', end: 'top' } },
    { move: { type: 'pass', left: 'tap', right: 'garbage' } },
    { refusal: { code: 'unknownCard' } },
    { refusal: { code: 'unknownCard' } },
  ]);
  expect(notation.parse('file hacker root')).toEqual({ move: { type: 'file', card: 'root', end: 'top' } });
});

describe('the bot', () => {
  const advice = (match) => notation.format(bot(match.view(asked(match)), 'medium', chance, {}));

  test('shields The Gibson', () => {
    expect(advice(go(position({ hands: 'root', files: '| glitch gibson' }), 'file root'))).toBe(
      'shield glitch',
    );
  });

  test('does not lose its own Gibson to a 1200', () => {
    expect(advice(position({ hands: 'diskette tap', files: 'gibson' }))).toBe('file tap');
  });

  test('calls the end from the front, and not from behind', () => {
    expect(advice(position({ hands: 'virus dumpster', files: 'gibson officer curtis' }))).toBe('file virus');
    expect(advice(position({ hands: 'virus dumpster', files: 'tap | gibson officer' }))).toBe(
      'file dumpster',
    );
  });

  test('beats three that play at random', () => {
    const bots = ['medium', 'random'];
    const { wins } = simulate({ about, rules, notation, bot }, { seats: 4, matches: 40, seed: 1, bots });
    expect(wins[0]).toBeGreaterThan(20);
  });
});
