import { PROVINCE_NAMES } from '../../names';
import type { Phase } from '../../position';
import { provinceOf, type Place, type Power, type Province } from '../../provinces';
import { coastOf } from '../../wording';

export const powers: Record<Power, string> = {
  AUSTRIA: 'Austria',
  ENGLAND: 'England',
  FRANCE: 'France',
  GERMANY: 'Germany',
  ITALY: 'Italy',
  RUSSIA: 'Russia',
  TURKEY: 'Turkey',
};

export const provinces: Record<Province, string> = PROVINCE_NAMES;

const coasts: Record<string, string> = { NC: 'north coast', SC: 'south coast', EC: 'east coast' };

export const coastName = (place: Place): string | undefined => coasts[coastOf(place)];

export function placeName(place: Place): string {
  const name = provinces[provinceOf(place)] ?? place;
  const coast = coastName(place);
  return coast ? `${name} (${coast})` : name;
}

const seasons: Record<Phase['season'], string> = { spring: 'Spring', fall: 'Fall', winter: 'Winter' };

export function phaseName({ year, season, kind }: Phase): string {
  return `${seasons[season]} ${year}${kind === 'retreat' ? ' retreats' : ''}`;
}
