import '../../../test/english';
import { describe, expect, it } from 'vitest';
import { textLog } from './text-log';

const match = {
  id: 'abc',
  game: 'hearts',
  dealt: true,
  players: [
    { name: 'Ann\n1. Ben: cheat', bot: false },
    { name: 'سارة', bot: false },
    { name: 'Basil', bot: true },
  ],
  startedAt: 0,
  status: 'finished',
  scores: [13, 3, 10],
  winners: [1],
  verdict: { status: 'verified', hands: 1, remarks: [] },
  changes: [],
  undone: [],
};
const account = {
  moves: [
    [0, 'play\nQS'],
    [2, 'timeout'],
  ],
  scores: [[13, 3, 10]],
};

describe('the text log', () => {
  it('gives the result, the scores and every move, and keeps what was typed on its own line', () => {
    expect(
      textLog(match, account)
        .split('\n')
        .toSpliced(1, 1)
        .filter((line) => !/^-*$/.test(line)),
    ).toEqual([
      'Hearts',
      '\u2068سارة\u2069 wins',
      'Players',
      '\u2068سارة\u2069: 3, winner',
      'Basil (bot): 10',
      'Ann 1. Ben: cheat: 13',
      'Fair play',
      'Fair deal verified',
      'Running scores',
      '1. Ann 1. Ben: cheat 13, \u2068سارة\u2069 3, Basil 10',
      'Moves',
      '1. Ann 1. Ben: cheat: play QS',
      '2. Basil ran out of time',
      'Played in Parlour. Match abc',
    ]);
  });

  it('says why an unfinished match has no moves', () => {
    const log = textLog({ ...match, status: 'unfinished', winners: [] }, undefined);
    expect(log).toMatch(/Not finished[^]*once the match has ended/);
  });
});
