import * as v from 'valibot';
import type { Notation } from '../../engine/kit';
import { wordsOf } from '../../equipment/words';
import { readBarter } from './barter';
import { ITEMS, moveSchema, type Hog } from './shapes';

/** `offer 3 corn`, `accept 12 with 3 corn`, where 12 is the offer's id, and `take 2 with 3 corn`, from seat 2. */
const TRADE = /^(?:offer|accept #?(?<offer>\d+) with|take (?<from>\d+) with) (?<count>\d) (?<name>\S+)$/;

export const notation: Notation<Hog> = {
  parse(text) {
    const words = wordsOf(text);
    const [type] = words;
    if (words.length === 1 && (type === 'hog' || type === 'wait')) return { move: { type } };
    if (type !== 'offer' && type !== 'accept' && type !== 'take') return undefined;

    const { offer, from, count, name } = TRADE.exec(words.join(' '))?.groups ?? {};
    const item = ITEMS.find((known) => name === known || name === `${known}s`);
    const read = v.safeParse(moveSchema, {
      type,
      item,
      count: Number(count),
      offer: Number(offer),
      from: Number(from),
    });
    return read.success ? { move: read.output } : { refusal: { code: 'badTrade' } };
  },

  format(move) {
    if (move.type === 'hog' || move.type === 'wait') return move.type;
    const lot = `${move.count} ${move.item}`;
    if (move.type === 'offer') return `offer ${lot}`;
    return `${move.type} ${move.type === 'accept' ? move.offer : move.from} with ${lot}`;
  },

  chat(text, speaker) {
    const line = wordsOf(text).join(' ');
    const barter = /^\/b(?!\p{L})(.*)$/u.exec(line)?.[1];
    if (barter !== undefined) return readBarter(barter, speaker);
    const { view } = speaker;
    const trading = view?.phase === 'trading' && view.seat !== null;
    return trading && /^\/?hog[!.]*$/.test(line) ? { move: { type: 'hog' } } : undefined;
  },
};
