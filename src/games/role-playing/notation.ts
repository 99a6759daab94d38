import type { Notation } from '../../engine/kit';
import { readDice, writeDice } from '../../equipment/dice';
import { tidyLine, tidyPassage } from '../../equipment/words';
import type { Move } from './moves';
import type { RolePlaying } from './shapes';

type Parsed = ReturnType<Notation<RolePlaying>['parse']>;

const NOBODY: Parsed = { refusal: { code: 'nobodyThere' } };
const seatIn = (text: string): number | undefined => (/^\d{1,3}$/.test(text) ? Number(text) : undefined);

/** `0.1 to 1,2: text` is seat 0's first note. The record has it without its text. */
function parseNote(type: 'whisper' | 'secret', rest: string): Parsed {
  const [read, id = '', to = '', text] = /^(\d+\.\d+)(?: to ([\d, ]+))?(?::\s*(.*))?$/is.exec(rest) ?? [];
  if (!read) return undefined;
  return { move: { type, note: { id, to: (to.match(/\d+/g) ?? []).map(Number), text: text ?? null } } };
}

/** `1 Brindle: text` gives seat 1 a character and a sheet. */
function parseSheet(rest: string): Parsed {
  const [read, seat = '', character = '', text = ''] = /^(\d{1,3})\b([^:]*):?(.*)$/s.exec(rest) ?? [];
  if (!read) return NOBODY;
  return { move: { type: 'sheet', seat: Number(seat), character: tidyLine(character), text: text.trim() } };
}

function parse(typed: string): Parsed {
  const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(tidyPassage(typed)) ?? [];
  const verb = word.toLowerCase();
  const seat = seatIn(rest);
  switch (verb) {
    case 'narrate':
    case 'say':
    case 'summary':
      return { move: { type: verb, text: rest } };
    case 'whisper':
    case 'secret':
      return parseNote(verb, rest);
    // In the chat, `/roll` is the table's own.
    case 'roll':
    case 'dice': {
      const read = readDice(rest);
      return 'problem' in read ? { refusal: { code: read.problem } } : { move: { type: 'roll', ...read } };
    }
    case 'sheet':
      return parseSheet(rest);
    case 'call':
    case 'appoint':
    case 'dismiss':
    case 'offer':
    case 'admit':
    case 'refuse':
      return seat === undefined ? NOBODY : { move: { type: verb, seat } };
    case 'accept':
    case 'decline':
    case 'claim':
      return rest ? undefined : { move: { type: verb } };
    case 'door':
      return /^(open|shut)$/i.test(rest) ? { move: { type: verb, open: /open/i.test(rest) } } : undefined;
    case 'end':
      return rest && seat === undefined ? NOBODY : { move: { type: verb, winner: seat ?? null } };
    case 'improvise':
      return seat === undefined ? undefined : { move: { type: verb, line: seat } };
    default:
      return undefined;
  }
}

function detailOf(move: Move): string | number {
  if (move.type === 'sheet') return `${move.seat} ${move.character}: ${move.text}`;
  if ('note' in move) {
    const { id, to, text } = move.note;
    return `${id}${to.length > 0 ? ` to ${to.join()}` : ''}${text === null ? '' : `: ${text}`}`;
  }
  if ('dice' in move) return `${writeDice(move.dice)} ${move.purpose}`;
  if ('text' in move) return move.text;
  if ('seat' in move) return move.seat;
  if ('open' in move) return move.open ? 'open' : 'shut';
  if ('line' in move) return move.line;
  return 'winner' in move ? (move.winner ?? '') : '';
}

export const notation: Notation<RolePlaying> = {
  parse,
  format: (move) => `${move.type} ${detailOf(move)}`.trim(),
};
