import { getContext, setContext } from 'svelte';
import type { Pattern, Rank, Suit } from '../equipment/cards';
import { GERMAN_COLOURS, GERMAN_PATHS, SUIT_COLOURS, SUIT_PATHS } from './suits';
import { text, type CardNames } from './text';

/** How the cards of one pattern are drawn and named. */
export interface Look {
  paths: Record<Suit, string>;
  colours: Record<Suit, string>;
  /** The corner indices that differ from the rank's own notation. */
  indices: Partial<Record<Rank, string>>;
  /** The portrait that each court card bears. */
  figures: Partial<Record<Rank, 'J' | 'Q' | 'K'>>;
  names: CardNames;
}

const LOOKS: Record<Pattern, Look> = {
  french: {
    paths: SUIT_PATHS,
    colours: SUIT_COLOURS,
    indices: {},
    figures: { J: 'J', Q: 'Q', K: 'K' },
    names: text.patterns.french,
  },
  german: {
    paths: GERMAN_PATHS,
    colours: GERMAN_COLOURS,
    // This pattern has no queen: the Unter and the Ober are both knaves.
    indices: { J: 'U', Q: 'O' },
    figures: { J: 'J', Q: 'J', K: 'K' },
    names: text.patterns.german,
  },
};

const KEY = Symbol('pattern');

/** Has every card and suit inside the calling component drawn in this pattern. Otherwise they are French. */
export function setPattern(pattern: () => Pattern): void {
  setContext(KEY, pattern);
}

export function getLook(): () => Look {
  const pattern = getContext<(() => Pattern) | undefined>(KEY);
  return () => LOOKS[pattern?.() ?? 'french'];
}
