import type { GameText } from '../../engine/text';
import type { MatchSummary } from '../../session/records';
import { lobbyText, stakesText } from '../text';

export type Term = [label: string, value: string];

/** What a match was played for and by. An option that the game no longer names is shown as it was stored. */
export function termsOf({ stakes, options = {}, pace }: MatchSummary, wording: GameText['options']): Term[] {
  const terms: Term[] = [];
  if (stakes) terms.push([stakesText.title, stakesText.gist(stakes) || stakesText.occasions.regular.label]);
  for (const [name, value] of Object.entries(options)) {
    const { label = name, values = {} } = (Object.hasOwn(wording, name) && wording[name]) || {};
    if (typeof value === 'boolean') terms.push([label, value ? lobbyText.on : lobbyText.off]);
    else terms.push([label, (Object.hasOwn(values, value) && values[value]) || String(value)]);
  }
  if (pace) terms.push([lobbyText.pace, lobbyText.paces[pace]]);
  return terms;
}
