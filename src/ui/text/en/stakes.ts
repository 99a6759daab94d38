import type { Occasion, Stakes } from '../../../engine/stakes';

interface Term {
  label: string;
  hint: string;
}

const occasions: Record<Occasion, Term> = {
  regular: { label: 'Regular', hint: 'Trophies, points and A$ all count.' },
  exhibition: { label: 'Exhibition', hint: 'Trophies count, but no points or A$ change hands.' },
  internomic: { label: 'Internomic', hint: 'An exhibition for visitors: no trophies, points or A$.' },
};
const duel: Term = { label: 'Duel', hint: 'The first seat challenges. Nobody may join or stand in.' };
const wagers = {
  prize: { label: 'Prize in A$', hint: 'Play money that the host puts up for the winner.' },
  ante: {
    label: 'Ante in A$',
    hint: 'Play money that each player pays. The winner takes the pot, and no trophy.',
  },
};

/** Each way in which these stakes differ from the usual ones. An exhibition has no money in it. */
function termsOf({ occasion, duel: isDuel, prize, ante }: Stakes): Term[] {
  const regular = occasion === 'regular';
  return [
    ...(regular ? [] : [occasions[occasion]]),
    ...(isDuel ? [duel] : []),
    ...(regular && prize > 0 ? [{ ...wagers.prize, label: `A$${prize} prize` }] : []),
    ...(regular && ante > 0 ? [{ ...wagers.ante, label: `A$${ante} ante` }] : []),
  ];
}

export const stakesText = {
  title: 'Stakes',
  occasion: 'Kind of match',
  occasions,
  duel,
  wagers,
  challenger: 'Challenger',
  termsOf,
  /** Empty for the usual stakes. */
  gist: (stakes: Stakes): string =>
    termsOf(stakes)
      .map(({ label }) => label)
      .join(' · '),
  duelSeats: (seats: number): string => `It seats ${seats} players.`,
  prizeCommand: { example: '!prize 25', meaning: 'Put up A$25 of play money for the winner (host only)' },
};
