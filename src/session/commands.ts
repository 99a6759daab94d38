import type { Refusal, Tagged } from '../engine/game';
import type { Notation } from '../engine/kit';
import type { OptionValues } from '../engine/options';
import type { Person } from './lobby';
import { cleanText, sameName } from './names';

/** What a line typed in the chat box asks for. */
export type Command =
  | { type: 'talk'; text: string; to?: string }
  | { type: 'move'; move: Tagged }
  | { type: 'options'; options: OptionValues }
  | { type: 'help' | 'bot' | 'start' | 'pause' }
  | { type: 'refused'; refusal: Refusal };

const UNKNOWN: Command = { type: 'refused', refusal: { code: 'unknownCommand' } };

/** Names can hold spaces, so the longest one that the words begin with is meant. */
function readWhisper(words: string[], people: Person[]): Command {
  for (let length = words.length; length > 0; length--) {
    const typed = words.slice(0, length).join(' ');
    const person = people.find(
      ({ name }) => sameName(name, typed) || sameName(name, typed.replace(/^@|[:,]$/g, '')),
    );
    if (person) return { type: 'talk', to: person.id, text: words.slice(length).join(' ') };
  }
  return { type: 'refused', refusal: { code: 'unknownPerson', detail: words[0] ?? '' } };
}

function readTableCommand(verb: string, line: string, notation: Notation): Command {
  if (verb === 'bot' || verb === 'pause' || verb === 'start') return { type: verb };
  if (verb === 'play') return { type: 'start' };
  const setting = Object.entries(notation.setting?.(line) ?? {});
  const options = setting.flatMap(([name, value]) => (value === undefined ? [] : [[name, value] as const]));
  return options.length > 0 ? { type: 'options', options: Object.fromEntries(options) } : UNKNOWN;
}

export function readCommand(typed: string, notation: Notation, people: Person[]): Command {
  const text = cleanText(typed);
  // Only a word makes a command, so that "!!!" is talk. Keyboards for some scripts type full-width marks.
  const [, mark, line] = /^([/!／！]) ?(\p{L}.*|\?)$/u.exec(text) ?? [];
  if (!mark || !line) return { type: 'talk', text };
  const [first = '', ...rest] = line.split(' ');
  const verb = first.normalize('NFKC').toLowerCase();
  if (verb === 'help' || verb === '?') return { type: 'help' };
  if (mark.normalize('NFKC') === '!') return readTableCommand(verb, line, notation);
  if (['w', 'whisper', 'msg'].includes(verb)) return readWhisper(rest, people);
  const parsed = notation.parse(line);
  if (!parsed) return UNKNOWN;
  return 'move' in parsed
    ? { type: 'move', move: parsed.move }
    : { type: 'refused', refusal: parsed.refusal };
}
