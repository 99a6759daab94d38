// The chat room's own command: `/b 345` offers cards by their numbers, and `/b 345 NAME` trades them.
import type { Seat } from '../../engine/game';
import type { ChatWish, Speaker } from '../../engine/kit';
import { at, range } from '../../engine/lists';
import { wordsOf } from '../../equipment/words';
import { tradeWith } from './legal';
import { MOST_TRADED, type Hog, type Lot, type RefusalCode, type View } from './shapes';

const refuse = (code: RefusalCode): ChatWish<Hog> => ({ refusal: { code } });
const plain = (name: string): string => wordsOf(name).join(' ').replace(/^@/, '');

/** The seat with this name, or else the only one whose name starts so. */
function seatNamed(typed: string, names: string[]): Seat | undefined {
  const [wanted, known] = [plain(typed), names.map(plain)];
  if (known.includes(wanted)) return known.indexOf(wanted);
  const [seat, another] = range(known.length).filter((place) => at(known, place).startsWith(wanted));
  return another === undefined ? seat : undefined;
}

/** How many of the words are card numbers. They may be spaced out, and a name may itself be a number. */
function numberWords(words: string[], names: string[]): number {
  const leading = [...words, ''].findIndex((word) => !/^\d+$/.test(word));
  const beforeName = range(leading).find(
    (length) => length > 0 && names.map(plain).includes(words.slice(length).join(' ')),
  );
  return beforeName ?? leading;
}

function readLot(digits: string, { hand }: View): Lot | RefusalCode {
  const places = new Set(Array.from(digits, Number));
  const cards = [...places].flatMap((place) => hand[place - 1] ?? []);
  const [item] = cards;
  if (!item || cards.length !== digits.length || cards.length > MOST_TRADED) return 'cardNumbers';
  return cards.every((card) => card === item) ? { item, count: cards.length } : 'mixedCards';
}

/** Reads what follows `/b`. */
export function readBarter(text: string, { view, names }: Speaker<Hog>): ChatWish<Hog> {
  if (view?.phase !== 'trading' || view.seat === null) return refuse('notTrading');
  const words = wordsOf(text);
  const lot = readLot(words.splice(0, numberWords(words, names)).join(''), view);
  if (typeof lot === 'string') return refuse(lot);
  if (words.length === 0) return { move: { type: 'offer', ...lot } };

  const partner = seatNamed(words.join(' '), names);
  if (partner === undefined) return refuse('unknownTrader');
  if (partner === view.seat) return refuse('ownOffer');
  const move = tradeWith(view, partner, lot);
  return move ? { move } : refuse('noOffer');
}
