import { describe, expect, it } from 'vitest';
import { gameAt } from '../../../test/games/viruses';
import { notation } from './notation';
import { rules } from './rules';

const BLOCKS = 'A@...BB...CC / @@...@@...CC';
const choices = ({ play }, seat: number) => rules.choices(play.view(seat)).map(notation.format);

function afterCLeft(turn: number) {
  const game = gameAt(BLOCKS, { seats: 3, turn, points: [0, 0, 5] });
  game.happen('leave', 2);
  return game;
}

describe('joining', () => {
  it('is open for ten turns, to twenty seats, and never to someone who has played', () => {
    expect(gameAt(BLOCKS, { seats: 3, turn: 10 }).play.admits(3, 20)).toBe(true);
    expect(gameAt(BLOCKS, { seats: 3, turn: 11 }).play.admits(3, 20)).toBe(false);
    expect(gameAt(BLOCKS, { seats: 20 }).play.admits(20, 20)).toBe(false);
    expect(afterCLeft(2).play.admits(2, 20)).toBe(false);
  });

  it('gives the three opening moves, once', () => {
    const game = gameAt(BLOCKS, { seats: 3, turn: 5 });
    game.happen('join', 3);
    game.turn('', '', '', 'infect 1,0 0,1 1,1');
    expect(game.grid()).toBe('AD...BB...CC / DD...@@...CC');
    expect(game.refusal(3, 'infect 5,1 6,1')).toBe('oneMove');
  });

  it('keeps the opening of someone who came too late to move, for one turn', () => {
    const game = gameAt(BLOCKS, { seats: 3, turn: 10 });
    game.happen('join', 3);
    game.turn();
    expect(game.refusal(3, 'infect 5,1 6,1')).toBeUndefined();
    game.turn();
    expect(game.statuses()[3]).toBe('eliminated');
  });
});

describe('a retired virus', () => {
  it('scores nothing, and is cured just before the moves of the next turn', () => {
    const game = afterCLeft(4);
    game.turn();
    expect(game.grid()).toBe(BLOCKS);
    expect(game.play.scores()).toEqual([0, 1, 5]);
    expect(game.refusal(0, 'infect 10,0')).toBe('notClean');
    game.turn();
    expect(game.moved()).toBe('A@...BB...@@ / @@...@@...@@');
  });

  it('is taken over with its cells, without its points, and with one move of any kind', () => {
    const game = afterCLeft(4);
    game.happen('join', 3);
    expect(choices(game, 3)).toEqual(['fresh', 'adopt C']);
    expect(game.refusal(3, 'pass')).toBe('chooseFirst');
    expect(game.refusal(3, 'adopt B')).toBe('notOnOffer');
    game.choose(3, 'adopt C');
    expect(game.refusal(3, 'infect 5,1 6,1')).toBe('oneMove');
    game.turn('', '', '', 'uninfect 10,0');
    expect(game.grid()).toBe('A@...BB...@D / @@...@@...DD');
    expect(game.play.scores()).toEqual([0, 0, 5, 1]);
  });

  it('lets one newcomer in after turn 10, and is kept while they decide', () => {
    const game = afterCLeft(30);
    expect(game.play.admits(3, 20)).toBe(true);
    game.happen('join', 3);
    expect(game.play.admits(4, 20)).toBe(false);
    expect(game.refusal(3, 'fresh')).toBe('tooLateToStart');
    for (let turn = 0; turn < 3; turn++) game.turn();
    game.happen('timeout', 3);
    expect(game.grid()).toBe('A@...BB...DD / @@...@@...DD');
  });

  it('goes to the first of two newcomers to choose it, and the other starts afresh', () => {
    const game = afterCLeft(4);
    game.happen('join', 3);
    game.happen('join', 4);
    game.choose(4, 'adopt C');
    expect(game.state.carriers[3]).toMatchObject({ status: 'playing', opening: true });
  });

  it('that dies out leaves a late newcomer with nothing', () => {
    const game = gameAt('A@...B@...C / @@...@@....', { seats: 3, turn: 30 });
    game.happen('leave', 2);
    game.happen('join', 3);
    game.turn();
    expect(game.statuses()).toEqual(['playing', 'playing', 'retired', 'eliminated']);
  });
});

it('the last player left wins at once', () => {
  const game = afterCLeft(2);
  game.happen('leave', 1);
  expect(game.play.outcome).toEqual({ winners: [0] });
});
