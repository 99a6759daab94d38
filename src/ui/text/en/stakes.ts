import { stakeTerms } from '../stake-terms';

export const stakesText = {
  title: 'Stakes',
  occasion: 'Kind of match',
  ...stakeTerms({
    occasions: {
      regular: { label: 'Regular', hint: 'Trophies, points and A$ all count.' },
      exhibition: { label: 'Exhibition', hint: 'Trophies count, but no points or A$ change hands.' },
      internomic: { label: 'Internomic', hint: 'An exhibition for visitors: no trophies, points or A$.' },
    },
    duel: { label: 'Duel', hint: 'The first seat challenges. Nobody may join or stand in.' },
    wagers: {
      prize: { label: 'Prize in A$', hint: 'Play money that the host puts up for the winner.' },
      ante: {
        label: 'Ante in A$',
        hint: 'Play money that each player pays. The winner takes the pot, and no trophy.',
      },
    },
    sums: { prize: (amount) => `A$${amount} prize`, ante: (amount) => `A$${amount} ante` },
  }),
  challenger: 'Challenger',
  duelSeats: (seats: number): string => `It seats ${seats} players.`,
  prizeCommand: { example: '!prize 25', meaning: 'Put up A$25 of play money for the winner (host only)' },
};
