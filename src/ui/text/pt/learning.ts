import type * as english from '../en/learning';

export const learningText: typeof english.learningText = {
  firstLook: 'Como jogar',
  learnMore: 'Saiba mais',
  fullRules: 'Regras completas',
  credits: 'Créditos',
  learner: 'Aprendiz',
  practice: {
    start: 'Jogar um treino',
    about: 'Contra bots fáceis, com orientação. Não vale pontos.',
    later: 'Para treinar contra bots depois desta partida, abra estas regras no início ou na sala.',
    stepAway: 'Sair um pouco e treinar',
    away: {
      local: 'Você vai se afastar desta mesa. Ela fica guardada, e você volta ao encerrar o treino.',
      guest:
        'Você vai se afastar desta mesa, e talvez os outros tenham de esperar. Você volta ao encerrar o treino.',
      host: 'A mesa é sua: ninguém entra nem joga enquanto você estiver fora. Você volta ao encerrar o treino.',
    },
    title: (game) => `Treino: ${game}`,
    uncounted: 'O treino não fica no Histórico nem conta no Clube.',
    again: 'Treinar de novo',
    finish: 'Encerrar o treino',
    backToTable: 'Voltar à sua mesa',
  },
  coach: {
    name: 'Orientação',
    quiet: 'Isto é um treino. Para encerrar, use o menu.',
    quietWithHints: 'Isto é um treino. A lâmpada sugere uma jogada.',
    gotIt: 'Entendi',
    enough: 'Esse é o básico!',
    playOn: 'Continuar',
    finish: 'Encerrar',
  },
};
