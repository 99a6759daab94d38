import type { Notation } from '../../engine/kit';
import { wordsOf } from '../../equipment/words';
import { powerNamed } from './names';
import { formatOrder, parseOrders } from './order-text';
import { CENTRES, POWERS, type Power } from './provinces';
import type { Diplomacy } from './shapes';

type Parsed = ReturnType<Notation<Diplomacy>['parse']>;

function readPowers(type: 'choose' | 'prefer' | 'claim', text: string): Parsed {
  const powers: Power[] = [];
  for (const word of wordsOf(text.replace(/[,;>&+]/g, ' ')).filter((each) => each !== 'and')) {
    const power = powerNamed(word);
    if (!power) return { refusal: { code: 'unknownPower', detail: word } };
    powers.push(power);
  }
  if (powers.length > POWERS.length) return { refusal: { code: 'repeatedPower' } };
  const [power] = powers;
  if (type === 'choose' && power && powers.length === 1) return { move: { type, power } };
  if (type === 'choose' || (type === 'claim' && !power))
    return { refusal: { code: 'unknownPower', detail: text.trim() } };
  return { move: { type, powers } };
}

function readOrders(text: string): Parsed {
  const parsed = text.trim() ? parseOrders(text) : { orders: [] };
  if ('refusal' in parsed) return parsed;
  if (parsed.orders.length > CENTRES.length) return { refusal: { code: 'unreadableOrder', detail: '…' } };
  return { move: { type: 'orders', orders: parsed.orders } };
}

export const notation: Notation<Diplomacy> = {
  parse(text) {
    const [, word = '', rest = ''] = /^\s*(\p{L}*):?(.*)$/su.exec(text.normalize('NFKC')) ?? [];
    const verb = word.toLowerCase();
    if (verb === 'choose' || verb === 'prefer' || verb === 'claim') return readPowers(verb, rest);
    if (verb === 'withdraw' && !rest.trim()) return { move: { type: 'claim', powers: [] } };
    if (verb === 'orders' || verb === 'order') return readOrders(rest);
    if (!verb) return undefined;
    // Orders need no verb. Text that starts with neither a unit nor a province is no attempt at one.
    const parsed = readOrders(text);
    const stray = parsed && 'refusal' in parsed && parsed.refusal.code !== 'ambiguousName';
    return stray && !['a', 'f', 'army', 'fleet', 'build', 'remove', 'disband'].includes(verb)
      ? undefined
      : parsed;
  },

  format(move) {
    if (move.type === 'orders') return `orders ${move.orders.map(formatOrder).join('; ')}`.trim();
    if (move.type === 'choose') return `choose ${move.power}`;
    if (move.type === 'claim' && move.powers.length === 0) return 'withdraw';
    return [move.type, ...move.powers].join(' ');
  },

  option: (name, value) =>
    name === 'endYear' && typeof value === 'number' ? { endYear: String(value) } : undefined,
};
