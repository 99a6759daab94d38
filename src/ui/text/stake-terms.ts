import type { Occasion, Stakes } from '../../engine/stakes';

export interface Term {
  label: string;
  hint: string;
}

type Wager = 'prize' | 'ante';

export interface StakeWords {
  occasions: Record<Occasion, Term>;
  duel: Term;
  wagers: Record<Wager, Term>;
  /** A wager with its sum: "A$25 prize". */
  sums: Record<Wager, (amount: number) => string>;
}

interface StakeTerms extends StakeWords {
  /** Each way in which these stakes differ from the usual ones. */
  termsOf: (stakes: Stakes) => Term[];
  /** Empty for the usual stakes. */
  gist: (stakes: Stakes) => string;
}

export function stakeTerms(words: StakeWords): StakeTerms {
  function termsOf(stakes: Stakes): Term[] {
    const regular = stakes.occasion === 'regular';
    // An exhibition has no money in it.
    const wagers = (['prize', 'ante'] as const).filter((wager) => regular && stakes[wager] > 0);
    return [
      ...(regular ? [] : [words.occasions[stakes.occasion]]),
      ...(stakes.duel ? [words.duel] : []),
      ...wagers.map((wager) => ({ ...words.wagers[wager], label: words.sums[wager](stakes[wager]) })),
    ];
  }
  const gist = (stakes: Stakes): string =>
    termsOf(stakes)
      .map(({ label }) => label)
      .join(' · ');
  return { ...words, termsOf, gist };
}
