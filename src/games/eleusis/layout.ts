import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import type { Card } from './cards';
import type { Common, Play } from './shapes';

type Layout = Pick<Common, 'starter' | 'plays'>;

/** A card found in a wrong No Play is itself right. */
export const joinsLine = ({ right, noPlay }: Play): boolean => right || noPlay;

export function mainLine({ starter, plays }: Layout): Card[] {
  const laid = plays.filter(joinsLine).flatMap((play) => play.laid.map(({ card }) => card));
  return starter === null ? [] : [starter, ...laid];
}

/** A card of the main line, and beneath it the wrong plays and No Plays made while it was last. */
export interface Column {
  card: Card;
  mark: Play['laid'][number]['mark'];
  /** The number of the play that laid it, from 0, or `null` for the starter. */
  play: number | null;
  beneath: number[];
}

export function columnsOf({ starter, plays }: Layout): Column[] {
  const columns: Column[] = starter === null ? [] : [{ card: starter, mark: null, play: null, beneath: [] }];
  plays.forEach((play, number) => {
    if (play.noPlay || !play.right) columns.at(-1)?.beneath.push(number);
    if (joinsLine(play)) columns.push(...play.laid.map((laid) => ({ ...laid, play: number, beneath: [] })));
  });
  return columns;
}

/** Those who still take turns. */
export function scientists({ deus, prophet, expelled }: Common, seats: number): Seat[] {
  return range(seats).filter((seat) => seat !== deus && seat !== prophet?.seat && !expelled.includes(seat));
}

export function isUnderWay({ phase }: Common): boolean {
  return phase === 'playing' || phase === 'calling' || phase === 'judging';
}
