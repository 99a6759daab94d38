import { cardsOf } from '../../engine/custom-deck';
import type { OptionFields, OptionValues } from '../../engine/options';
import type { GameText } from '../../engine/text';
import { houseText } from '../text';

/** One option of a house game, in words. */
export interface Setting {
  name: string;
  label: string;
  value: string;
  cards?: string[];
}

/** The options that differ from the game's usual ones. Those that this version lacks go by their stored names. */
export function settingsOf(
  options: OptionValues,
  fields: OptionFields,
  words: GameText['options'],
): Setting[] {
  return Object.entries(options)
    .filter(([name, value]) => value !== fields[name]?.initial)
    .map(([name, value]) => {
      const { label = name, values = {} } = words[name] ?? {};
      if (typeof value === 'boolean') return { name, label, value: value ? houseText.on : houseText.off };
      const text = String(value);
      if (fields[name]?.kind === 'cards' || text.includes('\n')) {
        const cards = cardsOf(text);
        return { name, label, value: houseText.deck.size(cards.length), cards };
      }
      return { name, label, value: (Object.hasOwn(values, text) ? values[text] : undefined) ?? text };
    });
}
