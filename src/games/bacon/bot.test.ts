import { expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { at } from '../../engine/lists';
import { Play } from '../../engine/play';
import { listConfirms } from '../../equipment/films';
import { bot } from './bot';
import { linksOf } from './chains';
import { rules } from './rules';
import type { Bacon, Move } from './shapes';

function judgedTable(...actors: string[]) {
  const chance = seededChance(1);
  const play = new Play<Bacon>(rules, ['player', 'player', 'judge'], { target: 10 });
  play.begin(chance);
  const seal = (moves: Move[]) =>
    play.resolve(
      at(play.prompts, 0).id,
      moves.map((move, seat) => ({ seat, move })),
      chance,
    );
  seal(actors.map((actor) => ({ type: 'name', actor })));
  return {
    seal,
    wish: (seat: number) => bot(play.view(seat), 'hard', chance, {}),
    answer: (...types: ('accept' | 'object' | 'challenge')[]) =>
      types.forEach((type, seat) => play.move(seat, { type }, chance)),
  };
}

test('it objects to an actor that it does not know, and as judge rules by the same measure', () => {
  const { wish, answer } = judgedTable('tom hanks', 'Nobody Listed');
  expect([wish(0), wish(1)]).toEqual([{ type: 'object' }, { type: 'accept' }]);
  answer('accept', 'object');
  expect(wish(2)).toEqual({ type: 'allow' });
  const other = judgedTable('tom hanks', 'Nobody Listed');
  other.answer('object', 'accept');
  expect(other.wish(2)).toEqual({ type: 'reject' });
});

test('it sends only links that the list confirms, and passes when it has none', () => {
  const known = judgedTable('Humphrey Bogart', 'Zendaya');
  known.answer('accept', 'accept');
  const move = known.wish(0);
  expect(move.type === 'chain' && linksOf(move.chain).every(listConfirms)).toBe(true);
  const unknown = judgedTable('Humphrey Bogart', 'Nobody Listed');
  unknown.answer('accept', 'accept');
  expect(unknown.wish(0)).toEqual({ type: 'pass' });
});

test('it challenges only what it can’t confirm, and as judge never refutes a link', () => {
  const { seal, wish, answer } = judgedTable('Tom Hanks', 'Kevin Bacon');
  answer('accept', 'accept');
  seal(['Apollo 13', 'Big'].map((film) => ({ type: 'chain', chain: ['Tom Hanks', film, 'Kevin Bacon'] })));
  expect([wish(0), wish(1)]).toEqual([{ type: 'challenge' }, { type: 'accept' }]);
  answer('challenge', 'accept');
  expect(wish(2)).toEqual({ type: 'allow' });
});
