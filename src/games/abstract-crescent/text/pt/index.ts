import { gainOf, isPlaying, lowestPicks, signed, sumOf } from '../../numbers';
import type * as english from '../en/index';

const board: typeof english.text.board = {
  progress: (round, target) => `Rodada ${round} · Mais de ${target} vence`,
  out: 'Fora',
  leader: 'Na frente',
  joining: 'Entrando',
  startsAt: (number) => `Menor número: ${number}`,
  hint: 'O menor número pontua, e rende mais quando o seguinte vem logo atrás.',

  numbers: 'Seu número',
  other: 'Outro',
  otherLabel: 'Outro número',
  choose: (step) => `Seus números vão de ${step} em ${step}`,
  lastChance: 'Escolha agora, ou você sai do jogo',
  notYours: 'Esse não é um dos seus números',
  confirm: (number) => `Escolher o ${number}`,
  sealed: (number) => `Seu ${number} está lacrado`,
  rejoin: 'Voltar ao jogo',
  dropped: 'Você está fora do jogo. Pode voltar, mas os pontos que tinha se perderam.',
  waiting: 'Você recebe uma posição quando esta rodada acabar.',

  firstStops: 'O menor número de cada pessoa',
  picksOf: (round) => `Os menores números da rodada ${round}`,
  terms: {
    players: (count) => `2 × ${count} pessoas`,
    lowest: 'menor',
    next: 'seguinte',
    gain: 'pontos',
  },
  scored: (name, gain) => `${name} teve o menor: ${signed(gain)}`,
  youScored: (gain) => `Você teve o menor: ${signed(gain)}`,
  nobodyPicked: 'Ninguém escolheu um número',
  gap({ lowest, next }) {
    if (!lowest) return 'Ninguém pontuou';
    if (!next) return 'Foi o único número, então não há desconto';
    return `Desconto pela distância até o seguinte: ${next.number - lowest.number}`;
  },
  endings: {
    target: (target) => `São mais de ${target} pontos`,
    lastRound: () => 'Após 100 rodadas, vence o maior placar',
    tooFew: () => 'Resta pouca gente para continuar',
  },
};

export const text: typeof english.text = {
  board,

  ask: (view) =>
    view.viewer !== null && isPlaying(view, view.viewer)
      ? `Escolha entre ${lowestPicks(view, view.viewer, 3).join(', ')}…`
      : 'Volte ao jogo quando quiser',

  announce(event, nameOf) {
    switch (event.type) {
      case 'left':
        return `${nameOf(event.seat)} saiu do jogo.`;
      case 'dropped':
        return `${nameOf(event.seat)} ficou três rodadas sem jogar e está fora.`;
      case 'joining':
        return `${nameOf(event.seat)} entra quando esta rodada acabar.`;
      case 'reveal': {
        const { round } = event;
        if (!round.lowest) return `${board.nobodyPicked}.`;
        return `${board.scored(nameOf(round.lowest.seat), gainOf(round))}, pois ${sumOf(round)}.`;
      }
    }
  },

  advise: (move) => (move.type === 'pick' ? `Escolha o ${move.number}.` : 'Volte ao jogo.'),
  refusals: {
    notYours: (lowest) => `Seus números nesta rodada são ${lowest} e assim por diante.`,
    notANumber: () => 'Escolha um número inteiro, de 1 para cima.',
    notPlaying: () => 'Você não tem posição nesta rodada.',
    notOut: () => 'Você já está no jogo.',
  },

  options: {},

  commands: [
    { example: '/pick 7', meaning: 'Lacrar o 7 como seu número nesta rodada' },
    { example: '/rejoin', meaning: 'Voltar ao jogo depois de três rodadas sem jogar' },
  ],

  leaving: 'Você perde os pontos que tiver, mas um saldo negativo continua seu. Dá para voltar depois.',

  rules: {
    gist: [
      'A cada rodada, cada pessoa escolhe em segredo um dos próprios números. O menor pontua.',
      'Ele rende o dobro do número de pessoas, menos a distância até o número seguinte. Pode dar prejuízo!',
      'Vence quem primeiro tiver mais pontos que cinco vezes o número de pessoas.',
    ],
    sections: [
      {
        title: 'Seus números',
        paragraphs: [
          'Jogam de 2 a 100 pessoas; chame essa quantidade de n. Cada uma tem uma posição de 0 a n − 1, sorteada no início.',
          'Você pode escolher o número da sua posição, ou somar n a ele quantas vezes quiser. Com quatro pessoas, a posição 1 pode escolher 1, 5, 9 e assim por diante. O número deve ser maior que zero, então a posição 0 pode escolher 4, 8, 12 e assim por diante. Nunca há dois números iguais.',
          'A mesa mostra o menor número possível de cada pessoa e oferece os seus cinco menores. Você pode digitar qualquer outro, até cerca de nove quatrilhões. Depois de confirmar a escolha, você não pode mudá-la.',
          'Após cada rodada, todas as posições sobem um, e a mais alta volta para 0.',
        ],
      },
      {
        title: 'Pontuação',
        paragraphs: [
          'A rodada espera todas as escolhas. Só o menor número pontua: 2n, mais esse número, menos o segundo menor. Se só uma pessoa escolheu, ela marca 2n.',
          'Assim, com 4, 5, 6 e 7, o 4 marca 8 + 4 − 5 = 7. Com 15, 1 e 11, o 1 marca 6 + 1 − 11 e perde 4. Quando não dá para ter o menor, um número alto pode fazer a rodada sair cara para quem a vence.',
        ],
      },
      {
        title: 'Quem vence',
        paragraphs: [
          'O jogo acaba quando alguém termina uma rodada com mais de 5n pontos; exatamente 5n não basta. Aqui, n é contado depois das saídas e entradas da rodada. Vence a maior pontuação, e em caso de empate a vitória é dividida.',
          'Após 100 rodadas, a maior pontuação vence de qualquer forma. Se uma rodada terminar com uma só pessoa no jogo, ela vence.',
          'Quem vence, sem dividir, um jogo que começou com três ou mais leva uma Toranja de Jade. Se em algum momento jogaram cinco ou mais, o anfitrião recebe A$ 5 em dinheiro de mentira pela arbitragem.',
        ],
      },
      {
        title: 'Entrar, sair e voltar',
        paragraphs: [
          'Qualquer pessoa pode entrar em um jogo em andamento, sem pontos. No fim da rodada, ela recebe a próxima posição livre, antes de todas subirem um.',
          'Se você sair, perde seus pontos, mas um saldo negativo continua seu se você voltar. Sua escolha naquela rodada é anulada. Você conta para n até o fim da rodada, e então as posições acima da sua descem para fechar a lacuna.',
          'O relógio só corre se a mesa escolher um ritmo. Se o seu tempo acabar, você fica sem número naquela rodada. Com três faltas seguidas, você fica de fora, como se tivesse saído. Seu lugar continua seu, e basta um toque para voltar.',
        ],
      },
    ],
    credits:
      'Baseado na regra 1250.21 do Ackanomic, escrita por Slakko (Duncan Richer), que transformou Mornington Crescent em aritmética. A regra atribui a Conway o desenvolvimento desse jogo.',
  },
};
