import type * as english from '../en/home';

export const homeText: typeof english.homeText = {
  appName: 'Parlour',
  tagline: 'Noite de jogos, no celular de cada um ou em um só.',
  join: 'Entrar numa mesa',
  host: 'Criar mesa',
  playHere: 'Neste aparelho',
  rulesOf: (game) => `Regras de ${game}`,
  games: 'Escolha um jogo',
  players: (min, max) => (min === max ? `${min} pessoas` : `${min}–${max} pessoas`),
  minutes: (minutes) => `${minutes} min`,
  groupSize: 'Quantas pessoas?',
  anySize: 'Qualquer número',
  sized: (people) => `${people} pessoas`,
  carryOn: 'Continuar',
  history: 'Histórico',
  club: 'Clube',
  settings: 'Configurações',
  home: 'Início',
  back: 'Voltar',
  list: (names) => new Intl.ListFormat('pt-BR').format(names),
  name: {
    title: 'Como podemos chamar você?',
    label: 'Seu nome',
    hint: 'Só quem está na sua mesa vê.',
    missing: 'Digite um nome primeiro.',
    submit: 'Sentar à mesa',
  },
  install: {
    button: 'Instalar o Parlour',
    promise: 'Sem conta, sem anúncios, e toda distribuição de cartas é conferida.',
    iosSteps: [
      'Toque em Compartilhar na barra do navegador.',
      'Escolha “Adicionar à Tela de Início”.',
      'Abra o Parlour pela Tela de Início. Funciona até sem internet.',
    ],
  },
  update: { ready: 'Há uma nova versão do Parlour.', apply: 'Atualizar', later: 'Depois' },
  storageTrouble: {
    full: 'Este aparelho não tem mais espaço para salvar suas partidas. Você pode continuar, mas deixe esta página aberta.',
    unavailable:
      'Este navegador não está salvando suas partidas. Você pode continuar, mas deixe esta página aberta.',
  },
  dismiss: 'OK',
  loading: 'Carregando…',
  loadFailed: {
    title: 'Não foi possível carregar',
    advice: 'Confira sua conexão e tente de novo. Suas partidas estão a salvo.',
    retry: 'Tentar de novo',
  },
};
