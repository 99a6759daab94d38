import type { Pace } from '../../../engine/pace';
import { datesIn } from '../dates';
import { motionPeriod } from '../durations';
import type * as english from '../en/table-rules';
import { isolate } from '../isolate';
import { listNames } from './names';

const dates = datesIn('pt');
const period = (pace: Pace): string =>
  motionPeriod(pace, { aMinute: 'um minuto', minutes: 'minutos', days: 'dias' });

export const tableRulesText: typeof english.tableRulesText = {
  title: 'Regras da mesa',
  menuHint: 'Aposta, contestações e Prêmios FairPlay.',
  stakesAre: (gist) => `Aposta: ${gist}`,
  challenges: (name) => `${isolate(name)} é quem desafia.`,
  news(minute, nameOf) {
    switch (minute.kind) {
      case 'prize':
        return minute.amount > 0
          ? `O prêmio agora é de A$ ${minute.amount}.`
          : 'O anfitrião retirou o prêmio.';
      case 'exhibition':
        return 'O anfitrião transformou a partida em amistoso: vale troféus, mas não pontos nem A$.';
      case 'award':
        return `${minute.from === undefined ? 'O anfitrião' : isolate(nameOf(minute.from))} dá um Prêmio FairPlay a ${isolate(nameOf(minute.seat))}.`;
      case 'moribund':
        return minute.result === 'withdrawn'
          ? 'O anfitrião mudou de ideia: a partida não está estagnada.'
          : 'Um terço dos jogadores discordou, então a partida continua.';
      case 'dispute':
        if (minute.result === 'withdrawn') return 'A contestação foi retirada.';
        return `A contestação foi resolvida: o jogo segue${minute.result === 'exhibition' ? ', como amistoso' : ''}.`;
    }
  },
  endings: {
    moribund: {
      title: 'A partida estava estagnada',
      advice: 'Menos de um terço discordou, então ela terminou sem vencedor.',
    },
    dispute: { title: 'A contestação encerrou a partida', advice: 'Ela fica sem resultado.' },
  },
  exhibition: {
    action: 'Declarar amistoso',
    question: 'Transformar em amistoso?',
    detail: 'Continua valendo troféus, mas não pontos nem A$. Não dá para desfazer.',
    hint: 'Seguir jogando sem valer pontos nem A$.',
  },
  moribund: {
    action: 'Declarar estagnada',
    question: 'Declarar a partida estagnada?',
    detail: (pace) =>
      `Ela termina sem vencedor em ${period(pace)}, a menos que um terço dos jogadores discorde. Enquanto isso, o jogo segue.`,
    hint: 'Encerra uma partida parada, a menos que um terço discorde.',
    instead: 'Deixar os jogadores decidirem',
    title: 'O anfitrião declarou a partida estagnada.',
    threat: (more, some) =>
      `Ela termina sem vencedor, a menos que ${some ? 'mais ' : ''}${more === 1 ? 'alguém discorde' : `${more} jogadores discordem`}.`,
    who: 'Quem está respondendo?',
    object: 'Discordar',
    agree: 'Encerrar',
    objected: 'Discordou',
    agreed: 'Concordou',
    recall: 'Voltar atrás',
    hide: 'Ocultar',
  },
  dispute: {
    action: 'Abrir uma contestação',
    hint: 'Pausa o jogo até a mesa decidir.',
    from: 'Quem está contestando?',
    reason: 'O que está errado?',
    against: 'É sobre quem?',
    nobody: 'Ninguém em especial',
    effect: (pace) =>
      `O jogo e os relógios param por até ${period(pace)}, enquanto os outros votam ou um mediador decide.`,
    submit: 'Pausar e perguntar',
    title: (name, against) =>
      against
        ? `${isolate(name)} contesta a jogada de ${isolate(against)}`
        : `${isolate(name)} abriu uma contestação`,
    status: 'Em pausa por contestação',
    remedies: {
      playOn: 'Seguir jogando',
      exhibition: 'Transformar em amistoso',
      end: 'Encerrar sem resultado',
    },
    vote: 'Votar',
    voteAs: (name) => `Votar como ${isolate(name)}`,
    rule: 'Dar a decisão',
    ruleAs: (name) => `Decidir como ${isolate(name)}`,
    majority: 'Uma mudança precisa de mais da metade dos votos.',
    awaited: (names) =>
      names.length > 3 ? `Faltam ${names.length} votos.` : `Falta votar: ${listNames(names)}.`,
    arbiterIs: (name) => `${isolate(name)} faz a mediação.`,
    withdraw: 'Retirar',
    appoint: 'Escolher um mediador',
    appointNow: 'Nomear',
    appointHint:
      'Em vez de votação, decide uma pessoa de fora da contestação. Se ela não decidir, o jogo segue.',
  },
  award: {
    action: 'Dar um Prêmio FairPlay',
    hint: 'Pelo espírito esportivo. Você tem um por semana.',
    spent: (until) => `O desta semana já foi dado. Você terá outro a partir de ${dates.weekday(until)}.`,
    exhibition: 'Não há esses prêmios em um amistoso.',
    to: 'Quem vai receber?',
    detail: 'Todos ficam sabendo, e ele entra no livro-caixa do clube. Você pode dar um por semana.',
    submit: 'Dar o prêmio',
  },
};
