import type { Change } from '../../../session/state';
import type * as english from '../en/seats';
import { isolate } from '../isolate';
import { listNames } from './names';

type Sentence = (name: string, former: string) => string;

const changes: Record<Change['kind'], Sentence> = {
  votes: (name, former) => `${former} perdeu a conexão, e agora ${name} comanda a mesa.`,
  handover: (name, former) => `${former} passou o comando da mesa para ${name}.`,
  takeover: (name, former) => `${former} perdeu a conexão, e ${name} assumiu o comando da mesa.`,
  substitute: (name, former) => `${name} joga no lugar de ${former}, até ${former} voltar.`,
  return: (name, former) => `${name} voltou e retoma o lugar que estava com ${former}.`,
  newDevice: (name) =>
    `O anfitrião passou o lugar de ${name} para outro celular. Se não for ${name} de verdade, avise.`,
  replacement: (name, former) => `${name} fica no lugar de ${former} até o fim da partida.`,
  join: (name) => `${name} entrou na partida.`,
};

export const seatsText: typeof english.seatsText = {
  change: ({ kind, name, former }) =>
    changes[kind](name ? isolate(name) : 'alguém de fora do jogo', former ? isolate(former) : 'O anfitrião'),
  undone: (names) =>
    `A mesa ficou dividida por um tempo, e as últimas jogadas de ${
      names.length > 3 ? `${names.length} jogadores` : listNames(names)
    } foram desfeitas.`,
  noted: 'OK',
  offered: (name) => `${isolate(name)} quer jogar. Veja “Lugares” no menu.`,

  silentHost: {
    status: (name) => `Esperando ${name ? `${isolate(name)} (anfitrião)` : 'o anfitrião'}`,
    cutOff: 'Sem conexão. Tentando de novo…',
    title: (name) => `${name ? isolate(name) : 'O anfitrião'} não responde.`,
    safe: 'Nada se perde enquanto você espera.',
    reopen: 'Parar de esperar',
    moveKept: 'Sua jogada fica guardada neste aparelho e será enviada quando o jogo continuar.',
    consentDealt: 'Um jogador pode assumir a mesa, mas esse celular passaria a conhecer as cartas de todos.',
    consent: 'Um jogador pode assumir a mesa, se gente suficiente concordar.',
    agree: 'Aceitar a troca',
    takeOver: {
      action: 'Assumir a mesa',
      question: 'Assumir como anfitrião?',
      detail:
        'A partida continua a partir deste aparelho, e todos ficam sabendo. Se os outros seguiram jogando sem você, algumas jogadas podem ser desfeitas.',
    },
  },

  away: (name) => `${isolate(name)} está ausente.`,
  hostOffline: 'Sua conexão caiu, então ninguém consegue voltar por enquanto.',
  wait: 'Esperar',
  secretLost:
    'Ninguém mais consegue ler o segredo dessa pessoa, e um substituto pode lhe custar a rodada ou o jogo.',
  cover: (name) => `Deixar um bot jogar por ${isolate(name)}`,
  give: 'Dar o lugar a um espectador',

  title: 'Lugares',
  menuHint: 'Preencha um lugar ou troque o anfitrião.',
  controls: {
    player: '',
    bot: 'Bot',
    covered: 'Um bot está substituindo',
    autoplay: 'Piloto automático',
    left: 'Saiu da partida',
  },
  standingIn: (owner) => `Jogando por ${isolate(owner)}`,
  seatOf: (name) => `Lugar de ${isolate(name)}`,
  noWatchers:
    'Não há espectadores que possam ocupar este lugar. Quem tiver o código da mesa pode vir assistir.',
  notWilling: 'Não se ofereceu para jogar.',
  willing: 'Quer jogar.',
  gifts: {
    substitute: (name) => `Joga até ${isolate(name)} voltar`,
    replacement: () => 'Fica com o lugar de vez',
    newDevice: (name) => `É ${isolate(name)} em outro celular`,
  },
  duel: 'Em um duelo, o lugar só pode ir para a mesma pessoa.',
  giftHint: 'A pessoa verá tudo o que este lugar vê, e todos ficam sabendo.',

  offer: {
    label: 'Quero jogar',
    hint: 'O anfitrião poderá dar a você um lugar que ficar vago.',
    joinLabel: 'Entrar na partida',
    joinHint: 'Você ganha um lugar assim que as regras permitirem.',
    withdraw: 'Retirar o pedido',
  },
  autoplay: {
    label: 'Piloto automático',
    labelFor: (name) => `Piloto automático de ${isolate(name)}`,
    hint: 'Um bot joga por você até você desligar.',
    status: 'Um bot joga por você',
    statusFor: (name) => `Um bot joga por ${isolate(name)}`,
    stop: 'Reassumir',
  },
  handOver: {
    action: 'Passar a mesa',
    question: (name) => `Passar o comando da mesa para ${isolate(name)}?`,
    detail: 'O aparelho dessa pessoa vira o anfitrião, e você continua na mesa. O código não muda.',
    warning:
      'Você não está jogando, então até agora nenhum celular de jogador conhecia as cartas. O dessa pessoa vai conhecer: fuçando no navegador, ela poderia espiar, mas nunca trocar uma carta sem que se note.',
  },
};
