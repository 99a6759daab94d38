import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import type { Level } from '../../engine/kit';
import { Play } from '../../engine/play';
import { runScenario, type ScenarioResult } from '../../engine/scenario';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';
import type { Ghost, Move } from './shapes';
import { mover, survivors } from './standing';

const kit = { about, rules, notation, bot };

function table(seats: number) {
  const chance = seededChance(1);
  const play = new Play<Ghost>(rules, seats, {});
  play.begin(chance);
  const moveOf = (text: string) => (notation.parse(text) as { move: Move }).move;
  const refusal = (text: string, seat = mover(play.state)) => play.refusal(seat, moveOf(text))?.code;

  function say(text: string, seat = mover(play.state)) {
    expect(refusal(text, seat)).toBeUndefined();
    play.move(seat, moveOf(text), chance);
  }
  return {
    play,
    say,
    refusal,
    /** One letter each, from left to right. */
    spell: (letters: string) =>
      [...letters].forEach((letter) => say(`${play.state.letters ? 'after' : 'start'} ${letter}`)),
    happen: (type: 'timeout' | 'leave' | 'join', seat: number) => play.happen({ type, seat }, chance),
    position: () => ({ in: survivors(play.state), letters: play.state.letters, next: mover(play.state) }),
  };
}

describe('letters', () => {
  test('go on at either end, and only a new word is started', () => {
    const { say, refusal, position } = table(2);
    expect(['after a', 'protest word', 'protest impossible'].map((text) => refusal(text))).toEqual(
      Array(3).fill('notBegun'),
    );
    say('start p');
    expect(refusal('start a')).toBe('begun');
    expect(refusal('after a', 0)).toBe('notYourTurn');
    say('before u');
    say('after e');
    expect(position()).toEqual({ in: [0, 1], letters: 'upe', next: 1 });
  });

  test('may pass through a word that nobody protests', () => {
    const { spell, position } = table(2);
    spell('ghostl');
    expect(position()).toEqual({ in: [0, 1], letters: 'ghostl', next: 0 });
  });

  test('must be protested once they are longer than the longest word', () => {
    const { play, spell, refusal } = table(2);
    spell('x'.repeat(46));
    expect(refusal('before x')).toBe('mustProtest');
    expect(rules.choices(play.view(0)).map(notation.format)).toEqual(['protest word', 'protest impossible']);
  });
});

describe('"it is a word"', () => {
  test('removes the maker and clears the letters, and play goes on after the protester', () => {
    const { spell, say, position } = table(3);
    spell('knob');
    say('protest word', 1);
    expect(position()).toEqual({ in: [1, 2], letters: '', next: 2 });
  });

  test.each(['cat', 'upe'])('removes the protester and keeps %s', (letters) => {
    const { spell, say, position } = table(3);
    spell(letters);
    say('protest word', 0);
    expect(position()).toEqual({ in: [1, 2], letters, next: 1 });
  });

  test('leaves the next protest against the one who added the last letter', () => {
    const { spell, say, position } = table(4);
    spell('spronc');
    say('protest word', 2);
    say('protest impossible', 3);
    expect(position()).toEqual({ in: [0, 1, 3], letters: 'spronc', next: 1 });
  });
});

describe('"it is in no word"', () => {
  function protested(letters: string) {
    const game = table(4);
    game.spell(letters);
    game.say('protest impossible', 2);
    return game;
  }

  test('removes the protester if the defence is a word', () => {
    const { say, position } = protested('uperso');
    say('  Defend “Supersonic” ', 1);
    expect(position()).toEqual({ in: [0, 1, 3], letters: '', next: 3 });
  });

  test.each(['defend sproncy', 'concede', 'resign'])('removes the defender after "%s"', (text) => {
    const { say, position } = protested('spronc');
    say(text, 1);
    expect(position()).toEqual({ in: [0, 2, 3], letters: '', next: 3 });
  });

  test('is upheld by a timeout, even if there was a word', () => {
    const { happen, position } = protested('uperso');
    happen('timeout', 1);
    expect(position()).toEqual({ in: [0, 2, 3], letters: '', next: 3 });
  });

  test('suspends play, and takes only a word with the letters', () => {
    const { refusal } = protested('uperso');
    expect(refusal('defend super')).toBe('lacksLetters');
    expect(refusal('after n')).toBe('mustDefend');
    expect(refusal('after n', 3)).toBe('notYourTurn');
  });

  test('outlasts a bystander, but not the protester', () => {
    const { happen, position } = protested('uperso');
    happen('leave', 0);
    expect(position()).toEqual({ in: [1, 2, 3], letters: 'uperso', next: 1 });
    happen('leave', 2);
    expect(position()).toEqual({ in: [1, 3], letters: '', next: 3 });
  });
});

describe('dropping out', () => {
  test('by a timeout clears the letters and passes the turn', () => {
    const { spell, happen, position } = table(3);
    spell('gh');
    happen('timeout', 2);
    expect(position()).toEqual({ in: [0, 1], letters: '', next: 0 });
  });

  test('out of turn clears the letters and keeps the turn', () => {
    const { spell, say, position } = table(3);
    spell('gh');
    say('resign', 0);
    expect(position()).toEqual({ in: [1, 2], letters: '', next: 2 });
  });

  test('changes nothing for someone who is already out', () => {
    const { spell, say, happen, position } = table(3);
    say('resign', 0);
    spell('gh');
    happen('leave', 0);
    expect(position()).toEqual({ in: [1, 2], letters: 'gh', next: 1 });
  });

  test.each([
    [2, 4],
    [5, 5],
    [9, 8],
  ])('leaves the last of %i starters with %i points', (seats, points) => {
    const { play, say } = table(seats);
    for (let seat = 1; seat < seats; seat++) say('resign', seat);
    expect(play.outcome).toEqual({ winners: [0] });
    expect(play.scores()).toEqual([points, ...Array(seats - 1).fill(0)]);
  });
});

describe('latecomers', () => {
  test('may join until the highest seat begins its first turn, and play last', () => {
    const { play, spell, happen, position } = table(2);
    happen('join', 2);
    spell('g');
    expect(play.admits(3, 28)).toBe(true);
    spell('h');
    expect(position().next).toBe(2);
    expect(play.admits(3, 28)).toBe(false);
    spell('o');
    expect(play.admits(3, 28)).toBe(false);
  });

  test('can be vetoed by those before them, until their first turn begins', () => {
    const { spell, say, happen, refusal, position } = table(2);
    for (const seat of [2, 3, 4]) happen('join', seat);
    spell('g');
    expect([refusal('veto 1', 0), refusal('veto 2', 3), refusal('veto', 4)]).toEqual(Array(3).fill('noVeto'));
    say('veto', 2);
    expect(position()).toEqual({ in: [0, 1, 2, 3], letters: 'g', next: 1 });
    spell('h');
    expect(refusal('veto 2', 0)).toBe('noVeto');
    say('veto 3', 0);
    spell('o');
    expect(position()).toEqual({ in: [0, 1, 2], letters: 'gho', next: 0 });
  });

  test('do not include someone who left', () => {
    const { play, happen } = table(4);
    happen('leave', 1);
    expect([play.admits(1, 28), play.admits(4, 28)]).toEqual([false, true]);
  });

  test('are vetoed by name in chat', () => {
    const speaker = { view: undefined, names: ['Ann', 'Ben', 'Zoë Day'] };
    expect(notation.chat?.('/veto zoe day', speaker)).toEqual({ move: { type: 'veto', seat: 2 } });
  });
});

test('a scenario lists the answers to a turn, without resigning', () => {
  const moves = [
    [1, 'start a'],
    [0, 'start a'],
    [1, 'after 7'],
  ];
  const { steps } = runScenario(kit, { game: 'ghost', moves }) as ScenarioResult;
  expect(steps.map(({ legal, refused }) => [legal?.length, refused?.code])).toEqual([
    [0, 'notYourTurn'],
    [26, undefined],
    [54, 'oneLetter'],
  ]);
});

describe('the bot', () => {
  function reply(letters: string, ...moves: string[]) {
    const { play, spell, say } = table(2);
    spell(letters);
    for (const text of moves) say(text);
    return notation.format(bot(play.view(mover(play.state)), 'medium', seededChance(1), {}));
  }

  test('protests a word and nonsense, and defends what it can', () => {
    expect(reply('house')).toBe('protest word');
    expect(reply('spronc')).toBe('protest impossible');
    expect(reply('uperso', 'protest impossible')).toMatch(/^defend supersonics?$/);
    expect(reply('spronc', 'protest impossible')).toBe('concede');
  });

  test.each<[Level, Level, number]>([
    ['easy', 'random', 16],
    ['medium', 'easy', 14],
  ])('at %s beats %s', (better, worse, least) => {
    const { wins } = simulate(kit, { seats: 2, matches: 20, seed: 1, bots: [better, worse] });
    expect(wins[0]).toBeGreaterThanOrEqual(least);
  });
});
