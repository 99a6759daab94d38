import type { ChatWish, TableAct } from '../../engine/kit';
import type { OptionValue } from '../../engine/options';
import { clashingPowers, OFF, USUAL_POWERS } from './options';
import { POWERS, type MauMau, type Options, type Power, type View } from './shapes';
import { readRank } from './vocabulary';

type Wish = ChatWish<MauMau>;
type Powers = Record<Power, string>;

const ACTS = new Map<string, TableAct>([
  ['killgame', 'abandon'],
  ['+auto', 'autoplayOn'],
  ['-auto', 'autoplayOff'],
  ['+bot', 'addBot'],
  ['-bot', 'removeBot'],
]);

const NUMBERS = new Map<string, keyof Options>([
  ['karten', 'cards'],
  ['ki', 'botLevel'],
  ['zeit', 'startDelay'],
]);

const SWITCHES = new Map<string, keyof Options>([
  ['tipps', 'tips'],
  ['autoplay', 'autoplay'],
  ['ln7', 'ln7'],
  // The manual prints question marks in place of this one's name.
  ['???', 'lateJoin'],
  ['beitreten', 'lateJoin'],
]);

const NO_POWERS: Powers = { drawTwo: OFF, skip: OFF, reverse: OFF, wish: OFF };

/** Reads `a0xk`: a sign for each power in turn, with `x` for none. */
function readPowers(code: string): Powers | undefined {
  if (code.length !== POWERS.length) return undefined;
  const powers = { ...NO_POWERS };
  for (const [place, power] of POWERS.entries()) {
    const rank = code.charAt(place) === 'x' ? OFF : readRank(code.charAt(place));
    if (!rank) return undefined;
    powers[power] = rank;
  }
  return powers;
}

/** Takes one setting off the front of the words. */
function takeSetting(words: string[]): Partial<Options> | undefined {
  const word = words.shift() ?? '';
  const [number, toggle] = [NUMBERS.get(word), SWITCHES.get(word.slice(1))];
  if (number) return /^\d+$/.test(words[0] ?? '') ? { [number]: Number(words.shift()) } : undefined;
  if (toggle && /^[+-]/.test(word)) return { [toggle]: word.startsWith('+') };
  if (word === 'blatt') return words.length > 0 ? { pack: words.shift() } : undefined;
  if (word === '+sonderkarten') return USUAL_POWERS;
  if (word === '-sonderkarten') return NO_POWERS;
  if (word === '*sonderkarten') return readPowers(words.shift() ?? '');
  return word === 'an' ? {} : undefined;
}

/** Reads an option under the manual's name for it, such as `karten` or `sonderkarten`. */
export function readOption(name: string, value: OptionValue): Partial<Options> | undefined {
  if (name === 'sonderkarten') {
    if (typeof value === 'boolean') return value ? USUAL_POWERS : NO_POWERS;
    return readPowers(String(value).toLowerCase());
  }
  const own = name === 'blatt' ? 'pack' : (NUMBERS.get(name) ?? SWITCHES.get(name));
  return own && { [own]: value };
}

/** Alone, the command calls a game, or asks to join the one in play. */
function callOrJoin(view: View | undefined): Wish {
  if (!view) return { act: 'countDown' };
  return view.house.lateJoin ? { act: 'sit' } : { refusal: { code: 'noLateJoin' } };
}

/** Reads the words that follow `!maumau`. */
export function readSettings(typed: string[], view: View | undefined): Wish {
  // A table is its own channel, so a channel's name means nothing. Phones make dashes of hyphens.
  const words = typed.filter((word) => !word.startsWith('#')).map((word) => word.replace(/^[–—−]/, '-'));
  const line = words.join(' ');
  if (line === '') return callOrJoin(view);
  if (line === 'an' || line === 'aus') return { topic: 'alwaysOn' };
  const act = ACTS.get(line);
  if (act) return { act };

  const options: Partial<Options> = {};
  while (words.length > 0) {
    const [word] = words;
    const setting = takeSetting(words);
    if (!setting) return { refusal: { code: word === '*sonderkarten' ? 'badPowers' : 'badSetting' } };
    Object.assign(options, setting);
  }
  return clashingPowers({ ...NO_POWERS, ...options }).length > 0
    ? { refusal: { code: 'badPowers' } }
    : { options };
}
