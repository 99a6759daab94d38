import type { Bot } from '../../engine/kit';
import { entryAt } from '../../equipment/chronicle';
import { range } from '../../engine/lists';
import { STOCK_LINES } from './moves';
import type { RolePlaying } from './shapes';

const MEMORY = 6;

/** A stand-in that offers a stock line. Any but the random one avoids those that were just used. */
export const bot: Bot<RolePlaying> = ({ story }, level, { pick }) => {
  const recent = range(level === 'random' ? 0 : Math.min(MEMORY, story.length))
    .map((back) => entryAt(story, story.length - 1 - back))
    .flatMap((entry) => ('line' in entry ? [entry.line] : []));
  return { type: 'improvise', line: pick(range(STOCK_LINES).filter((line) => !recent.includes(line))) };
};
