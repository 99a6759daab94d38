import { timeLeft } from '../durations';
import type * as english from '../en/play';
import { isolate } from '../isolate';
import { listNames } from './names';

export const playText: typeof english.playText = {
  menu: 'Menu',
  rules: 'Regras',
  yourTurn: 'Sua vez',
  status: {
    shuffling: 'Embaralhando…',
    starting: 'Preparando…',
    paused: 'Em pausa',
    reconnecting: 'Reconectando ao anfitrião…',
    over: 'Fim da partida',
    stopped: 'Partida interrompida',
    between: 'Um momento…',
    turnOf: (name) => `Vez de ${isolate(name)}`,
    addressed: (name, line) => `${isolate(name)}: ${line}`,
    waitingForAbsent: (name) => `Esperando ${isolate(name)} voltar`,
    waiting: (names) => `Esperando ${names.length > 2 ? `${names.length} jogadores` : listNames(names)}`,
  },
  countdown: (seconds) => timeLeft(seconds, 'dias'),
  timeLeft: 'Tempo restante',
  boardFailed: {
    advice:
      'Não foi possível mostrar o jogo. A partida está salva, e você também pode digitar as jogadas no chat.',
    retry: 'Tentar de novo',
  },
  curtain: {
    passTo: (name) => `Passe para ${isolate(name)}`,
    passBack: 'Pronto, devolver',
    outOfTurn: 'Essa pessoa pode fazer algo fora da vez.',
    advice: 'Os outros, nada de espiar.',
    unveil: (name) => `Sou ${isolate(name)}`,
  },
  interruptions: {
    paused: { title: 'Em pausa', advice: 'Os relógios ficam parados até o anfitrião retomar.' },
    vacancy: {
      title: 'Alguém desistiu',
      advice:
        'O jogo parou para que um espectador possa se oferecer. Se ninguém quiser o lugar, um bot assume.',
    },
    abandoned: {
      title: 'A partida foi encerrada',
      advice: 'O anfitrião a encerrou antes do fim, por isso não há resultado.',
    },
    outdated: {
      title: 'Esta partida não pode continuar',
      advice: 'Ela começou com outra versão das regras. O placar continua no Histórico.',
    },
  },
  pause: 'Pausar',
  resume: 'Continuar',
  resumeWithBot: 'Continuar com um bot',
  chooseReplacement: 'Dar o lugar a alguém',
  toLobby: 'Voltar para a sala',
  home: 'Início',
  homeHint: 'A partida fica salva, e você pode voltar a ela.',
  hostHomeHint: 'A partida fica salva. Os outros esperam por você ou escolhem um novo anfitrião.',
  giveUp: { action: 'Deixar meu lugar', question: 'Deixar o seu lugar?' },
  end: {
    action: 'Encerrar a partida',
    question: 'Encerrar a partida?',
    detail: 'Ela termina para todos, sem vencedor, e vocês voltam para a sala.',
  },
  result: {
    show: 'Ver o resultado',
    headline: (winners) =>
      winners.length === 0
        ? 'Ninguém venceu'
        : `${winners.length > 4 ? `${winners.length} jogadores` : listNames(winners)} ${winners.length === 1 ? 'venceu' : 'dividem a vitória'}`,
    standIn: (name) => `Bot de ${isolate(name)}`,
    ended: 'Terminou sem vencedor',
    players: 'Jogadores',
    scores: 'Placar',
    own: (name, score) => `${isolate(name)}, sua pontuação: ${score}.`,
    order: { lowest: 'Vence a menor pontuação', highest: 'Vence a maior pontuação', other: '' },
    winner: 'Venceu',
    rematch: 'Revanche',
    hostDecides: 'Fique aqui para a revanche. O anfitrião dá a largada.',
    board: 'Ver a mesa',
  },
};
