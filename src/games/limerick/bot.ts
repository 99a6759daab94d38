import type { Bot } from '../../engine/kit';
import { at } from '../../engine/lists';
import { merit } from './ear';
import type { Limerick } from './shapes';
import { COUPLETS, FRAMES } from './verses';

/** How far an easy bot's whim can outweigh its ear. */
const WHIM = 8;

/** A stand-in. It puts stock lines together, and votes for rhyme and metre. */
export const bot: Bot<Limerick> = ({ phase, poems }, level, { pick, random, shuffle }) => {
  if (phase === 'writing') {
    const fresh = <Lines extends string[]>(stock: Lines[]): Lines =>
      pick(stock.filter((lines) => !poems.some((poem) => lines.some((line) => poem.lines.includes(line)))));
    const [first, second, last] = fresh(FRAMES);
    return { type: 'post', lines: [first, second, ...fresh(COUPLETS), last] };
  }
  const rated = shuffle(poems).map(({ poet, lines }) => ({
    poet,
    rating: level === 'random' ? 0 : merit(lines) + (level === 'easy' ? random(WHIM) : 0),
  }));
  const best = rated.sort((first, second) => second.rating - first.rating);
  return { type: 'vote', poet: at(best, 0).poet };
};
