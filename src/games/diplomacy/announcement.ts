// What the referee announces before a game: section III.B of the rule.
import type { Prompt } from '../../engine/game';
import { range } from '../../engine/lists';
import type { OptionFields } from '../../engine/options';
import type { Pace } from '../../engine/pace';
import { FIRST_YEAR, type Phase } from './position';
import type { Options } from './shapes';

const SECONDS = { m: 60, h: 60 * 60, d: 24 * 60 * 60 };
export const CLOCKS = ['off', '1m', '2m', '5m', '10m', '15m', '30m', '1h', '12h', '1d', '2d', '3d', '7d'];
/** With a clock this long, people are expected to put their phones away. */
const CALENDAR_SECONDS = 12 * SECONDS.h;

export const END_YEARS = range(30).map((years) => String(FIRST_YEAR + years));
/** Even a game with no end year stops after this one. */
export const LAST_YEAR = 2000;

export const options: OptionFields<Options> = {
  powers: { kind: 'choice', initial: 'random', values: ['random', 'chosen', 'preference'] },
  vacant: { kind: 'choice', initial: 'bots', values: ['bots', 'disorder'] },
  press: { kind: 'choice', initial: 'full', values: ['full', 'public', 'none'] },
  endYear: { kind: 'choice', initial: 'none', values: ['none', ...END_YEARS] },
  moveClock: { kind: 'choice', initial: 'off', values: CLOCKS },
  retreatClock: { kind: 'choice', initial: 'off', values: CLOCKS },
  buildClock: { kind: 'choice', initial: 'off', values: CLOCKS },
};

export const endYearOf = ({ endYear }: Options): number => (endYear === 'none' ? LAST_YEAR : Number(endYear));

/** 0 for `off`. */
export function secondsIn(clock: string): number {
  const unit = clock.at(-1);
  return unit === 'm' || unit === 'h' || unit === 'd' ? parseInt(clock) * SECONDS[unit] : 0;
}

export function clockFor(announced: Options, kind: Phase['kind']): Prompt['clock'] {
  const { moveClock, retreatClock, buildClock } = announced;
  return secondsIn({ movement: moveClock, retreat: retreatClock, adjustment: buildClock }[kind]) || 'off';
}

export function paceOf({ moveClock, retreatClock, buildClock }: Options): Pace {
  const longest = Math.max(...[moveClock, retreatClock, buildClock].map(secondsIn));
  if (longest === 0) return 'none';
  return longest >= CALENDAR_SECONDS ? 'days' : 'relaxed';
}
