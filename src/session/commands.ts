import type { Refusal, Tagged } from '../engine/game';
import type { ChatWish, Notation, Speaker, TableAct } from '../engine/kit';
import type { OptionValues } from '../engine/options';
import { readAddress, type Addressee } from './letters/addressees';
import { cleanText } from './names';

/** What a line typed in the chat box asks for. */
export type Command =
  | { type: 'talk'; text: string; to?: string[] }
  | { type: 'move'; move: Tagged }
  | { type: 'options'; options: OptionValues }
  | { type: 'prize'; amount: number }
  | { type: 'act'; act: TableAct }
  | { type: 'help'; topic?: string }
  | { type: 'refused'; refusal: Refusal };

const UNKNOWN: Command = { type: 'refused', refusal: { code: 'unknownCommand' } };
const ACTS: Record<string, TableAct> = { bot: 'addBot', pause: 'pause', start: 'start', play: 'start' };

function readWhisper(line: string, addressees: Addressee[]): Command {
  const read = readAddress(line, addressees);
  return 'code' in read ? { type: 'refused', refusal: read } : { type: 'talk', ...read };
}

function commandFor(wish: ChatWish | undefined): Command | undefined {
  if (!wish) return undefined;
  if ('move' in wish) return { type: 'move', move: wish.move };
  if ('refusal' in wish) return { type: 'refused', refusal: wish.refusal };
  if ('act' in wish) return { type: 'act', act: wish.act };
  if ('topic' in wish) return { type: 'help', topic: wish.topic };
  const options = Object.entries(wish.options).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as const],
  );
  return options.length > 0 ? { type: 'options', options: Object.fromEntries(options) } : undefined;
}

export function readCommand(
  typed: string,
  notation: Notation,
  addressees: Addressee[],
  speaker: Speaker,
): Command {
  // Keyboards for some scripts type full-width marks.
  const text = cleanText(typed).replace(/^[／！]/, (mark) => mark.normalize('NFKC'));
  // Only a word makes a command, so that "!!!" is talk.
  const [, mark, line = ''] = /^([/!]) ?(\p{L}.*|\?)$/u.exec(text) ?? [];
  const [first = '', ...rest] = line.split(' ');
  const verb = first.normalize('NFKC').toLowerCase();
  if (verb === 'help' || verb === '?') return { type: 'help' };

  const own = commandFor(notation.chat?.(mark ? mark + line : text, speaker));
  if (own) return own;
  if (!mark) return { type: 'talk', text };
  if (mark === '/' && ['w', 'whisper', 'msg'].includes(verb)) return readWhisper(rest.join(' '), addressees);
  if (mark === '/' && verb === 'roll') return { type: 'talk', text: `/roll ${rest.join(' ') || 'd6'}` };
  if (mark === '/') return commandFor(notation.parse(line)) ?? UNKNOWN;
  const prize = /^prize(?!\p{L}) ?(?:a?\$ ?)?(.*)$/iu.exec(line.normalize('NFKC'))?.[1];
  if (prize !== undefined) return { type: 'prize', amount: /^\d+$/.test(prize) ? Number(prize) : NaN };
  const act = Object.hasOwn(ACTS, verb) ? ACTS[verb] : undefined;
  return commandFor(act ? { act } : { options: notation.setting?.(line) ?? {} }) ?? UNKNOWN;
}
