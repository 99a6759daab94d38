import type * as english from '../en/rounds';

export const roundsText: typeof english.roundsText = {
  you: 'Você',
  players: 'Jogadores',
  round: (number) => `Rodada ${number}`,
  sealed: (count, asked) => `Prontos: ${count} de ${asked}`,
  past: 'Rodadas anteriores',
  onlyLatest: (count) =>
    `Aqui aparecem só as últimas ${count} rodadas. A página da partida no Histórico tem todas as jogadas.`,
  back: 'Voltar à mesa',
};
