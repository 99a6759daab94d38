import type * as english from '../en/stakes';
import { stakeTerms } from '../stake-terms';

export const stakesText: typeof english.stakesText = {
  title: 'Aposta',
  occasion: 'Tipo de partida',
  ...stakeTerms({
    occasions: {
      regular: { label: 'Oficial', hint: 'Vale troféus, pontos e A$.' },
      exhibition: { label: 'Amistoso', hint: 'Vale troféus, mas não pontos nem A$.' },
      internomic: { label: 'Internomic', hint: 'Um amistoso para visitantes: sem troféus, pontos nem A$.' },
    },
    duel: {
      label: 'Duelo',
      hint: 'Quem senta no lugar 1 desafia. Ninguém pode entrar nem substituir.',
    },
    wagers: {
      prize: { label: 'Prêmio em A$', hint: 'Dinheiro de mentira que o anfitrião oferece a quem vencer.' },
      ante: {
        label: 'Entrada em A$',
        hint: 'Dinheiro de mentira que cada um paga. Quem vence leva o pote, mas não o troféu.',
      },
    },
    sums: { prize: (amount) => `Prêmio de A$ ${amount}`, ante: (amount) => `Entrada de A$ ${amount}` },
  }),
  challenger: 'Desafiante',
  duelSeats: (seats) => `Tem ${seats} lugares.`,
  prizeCommand: { example: '!prize 25', meaning: 'Oferecer A$ 25 de mentira a quem vencer (só o anfitrião)' },
};
