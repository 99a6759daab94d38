// A note's name holds its round and author, so the full forms state them:
//   word 1 ing: a meadow                 round, word and definition
//   bluff 1 2 to 0: a small hat          round, author, Brainiac and definition
//   list 1 right 3 key 2 1 1 - 3 ["a small hat","a meadow","a sneeze"]      the key gives each seat's entry
//   vote 2, default, and reveal with the notes that it opens
// In the chat, where the view supplies the rest, `/word ing: a meadow` and `/bluff a small hat` are enough.
import * as v from 'valibot';
import type { Schema } from '../../engine/game';
import type { Notation } from '../../engine/kit';
import { opensSchema } from '../../engine/notes';
import { parsePositive } from '../../equipment/numbers';
import { tidyLine, wordsOf } from '../../equipment/words';
import { bluffMove, wordMove } from './moves';
import { keyId, noteOf } from './papers';
import type { Fictionary, Move } from './shapes';

function fromJson<Value>(schema: Schema<Value>, text: string): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

function parseList(rest: string): Move | undefined {
  const [, round, right = '', key = '', json = ''] =
    /^(\d+) (?:right ([\d ]+) )?key ([\d -]+) (\[.*\])$/i.exec(rest) ?? [];
  const entries = fromJson(v.array(v.string()), json);
  const note = noteOf(keyId(Number(round)), [], key);
  return entries && { type: 'list', entries, right: wordsOf(right).map(Number), note };
}

function parseMove(verb: string, rest: string): Move | undefined {
  if (verb === 'word') {
    const [, round, word = '', meaning = ''] = /^(\d+) ([^:]+):(.*)$/.exec(rest) ?? [];
    return round ? wordMove(Number(round), word, meaning) : undefined;
  }
  if (verb === 'bluff') {
    const [, round, seat, brainiac, text = ''] = /^(\d+) (\d+) to (\d+) ?:(.*)$/i.exec(rest) ?? [];
    return round ? bluffMove(Number(round), Number(seat), Number(brainiac), text) : undefined;
  }
  if (verb === 'list') return parseList(rest);
  if (verb !== 'reveal') return verb === 'default' && !rest ? { type: 'default' } : undefined;
  const opens = fromJson(opensSchema, rest)?.map(({ id, text }) => ({
    id,
    text: noteOf(id, [], text).text ?? '',
  }));
  return opens && { type: 'reveal', opens };
}

function split(text: string): [verb: string, rest: string] {
  const [verb = '', ...rest] = tidyLine(text).split(' ');
  return [verb.toLowerCase(), rest.join(' ')];
}

const numbersIn = (id: string): string => id.split('-').slice(1).join(' ');

export const notation: Notation<Fictionary> = {
  parse(text) {
    const [verb, rest] = split(text);
    if (verb === 'vote') {
      const entry = parsePositive(rest);
      return entry ? { move: { type: 'vote', entry: entry - 1 } } : { refusal: { code: 'noSuchEntry' } };
    }
    const move = parseMove(verb, rest);
    return move && { move };
  },

  format(move) {
    if (move.type === 'default') return 'default';
    if (move.type === 'vote') return `vote ${move.entry + 1}`;
    if (move.type === 'reveal')
      return `reveal ${JSON.stringify(move.opens.map(({ id, text }) => ({ id, text: text.trim() })))}`;
    const [numbers, text] = [numbersIn(move.note.id), move.note.text?.trim() ?? '…'];
    if (move.type === 'word') return `word ${numbers} ${move.word}: ${text}`;
    if (move.type === 'bluff') return `bluff ${numbers} to ${move.note.to.join()}: ${text}`;
    const right = move.right.length > 0 ? `right ${move.right.join(' ')} ` : '';
    return `list ${numbers} ${right}key ${text} ${JSON.stringify(move.entries)}`;
  },

  chat(line, { view }) {
    const [verb, rest] = split(line);
    if (verb !== '/word' && verb !== '/bluff') return undefined;
    if (!view || view.viewer === null) return { refusal: { code: 'notNow' } };
    const { number, brainiac } = view.round;
    const full = parseMove(verb.slice(1), rest);
    if (full) return { move: full };
    if (verb === '/bluff') return { move: bluffMove(number, view.viewer, brainiac, rest) };
    const [word = '', ...meaning] = rest.split(':');
    return { move: wordMove(number, word, meaning.join(':')) };
  },
};
