// What the catalogues need worked out, whatever their language.
import { CLOCKS, END_YEARS } from './announcement';
import { adjustmentOf } from './legal';
import type { Piece } from './orders';
import { type Place, type Power, POWERS } from './provinces';
import type { View } from './shapes';

/** A unit as orders write it: `F NTH`. */
export const briefly = ({ kind, at }: Piece): string => `${kind ?? ''} ${at}`.trim();

export const fleetsAt = (places: readonly Place[]): string[] =>
  places.map((at) => briefly({ kind: 'F', at }));

/** `NC`, `SC` or `EC`, and empty for a whole province. */
export const coastOf = (place: Place): string => place.slice(4);

/** The name of the power that a refusal's detail stands for. */
export function powerIn(detail: string, names: Record<Power, string>): string {
  const power = POWERS.find((each) => each === detail);
  return power ? names[power] : detail;
}

/** Reads the detail of an `ambiguousName`: what was typed, and each place that it could be. */
export function ambiguityIn(
  detail: string,
  nameOf: (place: Place) => string,
): { typed: string; candidates: string[] } {
  const colon = detail.lastIndexOf(':');
  const places = detail.slice(colon + 1).split(' ');
  return { typed: detail.slice(0, colon), candidates: places.map((place) => `${nameOf(place)} (${place})`) };
}

export const YEAR_LABELS = Object.fromEntries(END_YEARS.map((year) => [year, year]));

/** `units` words a length of time, by the letter of its unit: m, h or d. */
export function clockLabels(
  off: string,
  units: Record<string, (count: number) => string>,
): Record<string, string> {
  return Object.fromEntries(CLOCKS.map((clock) => [clock, units[clock.slice(-1)]?.(parseInt(clock)) ?? off]));
}

export type Request = 'choose' | 'prefer' | 'nothing' | 'movement' | 'retreat' | 'build' | 'removal';

/** What the viewer is asked for, and in Winter for how many units. */
export function requestOf({ asked, position, powers, viewer }: View): { request: Request; units: number } {
  if (asked === 'choose' || asked === 'prefer') return { request: asked, units: 0 };
  const own = powers[viewer ?? -1];
  if (!asked || !own) return { request: 'nothing', units: 0 };
  if (position.phase.kind !== 'adjustment') return { request: position.phase.kind, units: 0 };
  const change = adjustmentOf(position, own);
  return { request: change > 0 ? 'build' : 'removal', units: Math.abs(change) };
}
