import type * as english from '../en/stakes';
import { stakeTerms } from '../stake-terms';

export const stakesText: typeof english.stakesText = {
  title: 'Einsatz',
  occasion: 'Art der Partie',
  ...stakeTerms({
    occasions: {
      regular: { label: 'Regulär', hint: 'Trophäen, Punkte und A$ zählen.' },
      exhibition: { label: 'Schaukampf', hint: 'Trophäen zählen, aber es geht weder um Punkte noch um A$.' },
      internomic: { label: 'Internomic', hint: 'Ein Schaukampf für Gäste: keine Trophäen, Punkte oder A$.' },
    },
    duel: {
      label: 'Duell',
      hint: 'Platz 1 fordert heraus. Niemand darf einsteigen oder einspringen.',
    },
    wagers: {
      prize: { label: 'Preisgeld in A$', hint: 'Spielgeld, das der Gastgeber für den Sieg aussetzt.' },
      ante: {
        label: 'Startgeld in A$',
        hint: 'Spielgeld, das alle einzahlen. Wer gewinnt, bekommt den Pott, aber keine Trophäe.',
      },
    },
    sums: { prize: (amount) => `${amount} A$ Preisgeld`, ante: (amount) => `${amount} A$ Startgeld` },
  }),
  challenger: 'Fordert heraus',
  duelSeats: (seats) => `Es hat ${seats} Plätze.`,
  prizeCommand: { example: '!prize 25', meaning: '25 A$ Spielgeld für den Sieg aussetzen (nur Gastgeber)' },
};
