import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { type Likenesses, listMove } from './list';
import { bluffMove, clerk, wordMove } from './moves';
import { notation } from './notation';
import { readPapers } from './papers';
import { rules } from './rules';
import type { Fictionary, Move } from './shapes';

/** Five seats. In the first round seat 0 is Brainiac, and seats 1 to 4 are the rulings' A to D. */
function table(target = 25) {
  const chance = seededChance(1);
  const play = new Play<Fictionary>(rules, 5, { target });
  play.begin(chance);
  const round = () => play.state.round;
  function move(seat: number, made: Move): void {
    expect(play.refusal(seat, made)).toBeUndefined();
    play.move(seat, made, chance);
    const clerked = play.clerkMove();
    if (clerked) move(clerked.seat, clerked.move);
  }
  function timeOut(): void {
    for (const { seat } of play.prompts) play.happen({ type: 'timeout', seat }, chance);
    const clerked = play.clerkMove();
    if (clerked) move(clerked.seat, clerked.move);
  }
  function write(...bluffs: string[]): void {
    const { number, brainiac } = round();
    move(brainiac, wordMove(number, 'Zarf ', 'A cup holder.'));
    bluffs.forEach((text, place) => {
      const seat = round().bluffers[place] ?? -1;
      move(seat, bluffMove(number, seat, brainiac, text));
    });
  }
  function list(alike: Likenesses = {}): void {
    const { brainiac } = round();
    const papers = readPapers(round(), play.notebook.readBy(brainiac));
    if (papers) move(brainiac, listMove(play.view(brainiac), papers, alike, chance));
  }
  const vote = (seat: number, text: RegExp) =>
    move(seat, { type: 'vote', entry: round().entries.findIndex((entry) => text.test(entry)) });
  const leave = (seat: number) => play.happen({ type: 'leave', seat }, chance);
  return { play, round, move, timeOut, write, list, vote, leave };
}

describe('the list', () => {
  test('is in one style, and nothing written is public before it', () => {
    const { play, round, write, list } = table();
    write('A HAT!', ' a  “fish”. ', 'a dance', '<b>שלום</b> 🙂');
    expect(JSON.stringify(play.state)).not.toMatch(/hat|fish|dance|holder/i);
    list();
    expect(round().entries.toSorted()).toEqual([
      '<b>שלום</b> 🙂',
      'a "fish"',
      'a cup holder',
      'a dance',
      'a hat',
    ]);
  });

  test('3a: two right answers score 3 each, and end the round', () => {
    const { play, round, write, list } = table();
    write('a cup holder', 'it holds cups', 'a dance', 'a hat');
    list({ 2: 0 });
    expect(play.scores()).toEqual([0, 3, 3, 0, 0]);
    expect(round()).toMatchObject({ number: 2, brainiac: 1 });
  });

  test('3b: A is right, B and C vote for C’s, and D misses the vote', () => {
    const { play, write, list, vote, timeOut } = table();
    write('it holds cups', 'a fish', 'a dance', 'a hat');
    list({ 1: 0 });
    expect(play.prompts.map(({ seat }) => seat)).toEqual([2, 3, 4]);
    vote(2, /dance/);
    vote(3, /dance/);
    timeOut();
    expect(play.scores()).toEqual([2, 4, 0, 1, -1]);
  });

  test('3d: A and B duplicate; A and C vote for it, B for C’s, and D for the truth', () => {
    const { play, round, write, list, vote } = table();
    write('a fish', 'some fish', 'a dance', 'a hat');
    list({ 2: 1 });
    expect(play.events(null)).toEqual([{ type: 'listed', count: 4, right: [], duplicates: true }]);
    expect(round().entries.filter((entry) => entry.includes('fish'))).toHaveLength(1);
    vote(1, /fish/);
    vote(3, /fish/);
    vote(2, /dance/);
    vote(4, /cup/);
    expect(play.scores()).toEqual([0, 1, 1, 1, 2]);
  });

  test.each([
    ['alters a bluff', 'key 1 2 3 4 5 ["a cup holder","a fish","a dance","a hat","a cow"]'],
    ['lacks the truth', 'key 1 2 3 4 5 ["a mug","a fish","a dance","a hat","a cat"]'],
    ['drops a bluff', 'key 1 2 3 4 - ["a cup holder","a fish","a dance","a hat"]'],
    ['miscredits two', 'key 1 3 2 4 5 ["a cup holder","a fish","a dance","a hat","a cat"]'],
  ])('3e: one that %s costs 4, and nobody scores', (_, text) => {
    const { play, move, write, vote } = table();
    write('a fish', 'a dance', 'a hat', 'a cat');
    move(0, (notation.parse(`list 1 ${text}`) as { move: Move }).move);
    for (const seat of [1, 2, 3, 4]) vote(seat, /fish/);
    expect(play.scores()).toEqual([-4, 0, 0, 0, 0]);
  });

  test('a Brainiac who can’t read the notes defaults', () => {
    const { play, write } = table();
    write('a fish', 'a dance', 'a hat', 'a cat');
    expect(clerk(play.view(0), {})).toEqual({ type: 'default' });
  });
});

describe('the defaults', () => {
  test('are “ing”, a blank that is not listed, and a point each', () => {
    const { play, round, move, timeOut, list } = table();
    timeOut();
    move(1, bluffMove(1, 1, 0, 'a fish'));
    timeOut();
    list();
    expect(round().word).toBe('ing');
    expect(round().entries).toHaveLength(2);
    expect(play.scores()).toEqual([-1, 0, -1, -1, -1]);
  });

  test('end the game after a cycle with no bluffs', () => {
    const { play, timeOut } = table();
    range(15).forEach(timeOut);
    // Each lost 4 in all as Brainiac, and 1 in each of four rounds as a Bluffer.
    expect(play.scores()).toEqual([-8, -8, -8, -8, -8]);
    expect(play.outcome).toEqual({ winners: [] });
  });

  test('a definition may be neither blank nor too long', () => {
    const { play, write } = table();
    write();
    for (const text of [' . ', 'a'.repeat(141)])
      expect(play.refusal(1, bluffMove(1, 1, 0, text))).toEqual({ code: 'badDefinition' });
  });
});

describe('the end', () => {
  test('waits until everyone has been Brainiac, and a tie has no winner', () => {
    const { play, write, list } = table(3);
    for (const brainiac of range(5)) {
      expect(play.outcome).toBeUndefined();
      expect(play.prompts.map(({ seat }) => seat)).toEqual([brainiac]);
      write('a cup holder', 'a cup holder', 'a dance', 'a hat');
      list();
    }
    expect(play.scores()).toEqual([12, 12, 6, 0, 0]);
    expect(play.outcome).toEqual({ winners: [] });
  });

  test('a leaver’s seat finishes the round, and is then passed over', () => {
    const { play, round, move, write, list, leave } = table();
    write();
    leave(1);
    for (const seat of [1, 2, 3, 4]) move(seat, bluffMove(1, seat, 0, 'a cup holder'));
    list();
    write();
    expect(round()).toMatchObject({ brainiac: 2, bluffers: [0, 3, 4] });
    expect(play.outcome).toBeUndefined();
  });
});
