import { counted } from '../../../../equipment/text/pt/grammar';
import { MOST_NAMED, sift, type Sifting } from '../../sifting';
import type * as english from '../en/index';

function reason({ struck, mediocre }: Sifting, count: number): string {
  const middle = count % 2 === 0 ? 'é o menor dos dois do meio' : 'está no meio';
  if (struck.length === 0) return `O ${mediocre ?? ''} ${middle} e não se repete.`;
  const shared =
    struck.length > MOST_NAMED
      ? `${struck.length} números repetidos no meio são riscados, um a um.`
      : `O meio se repete, então sai o ${struck.join(', depois o ')}.`;
  if (mediocre === null) return `${shared} Não sobra nada.`;
  return `${shared} ${count === 1 ? `Só sobra o ${mediocre}` : `Dos que sobram, o ${mediocre} ${middle}`}.`;
}

const board: typeof english.text.board = {
  progress: (round, scored, needed) => `Rodada ${round} · ${scored} de ${needed} pontos`,
  left: 'Saiu',
  wouldWin: 'A pontuação medíocre até agora',
  hint: 'O número do meio vale um ponto. No fim, vence a pontuação do meio.',

  numbers: 'Seu número',
  choose: (highest) => `Escolha um número de 1 a ${highest}`,
  confirm: (number) => `Escolher o ${number}`,
  sealed: (number) => `Seu ${number} está lacrado`,
  hasSealed: 'Número lacrado',
  choosing: 'Ainda sem número',

  picksOf: (round) => `Os números da rodada ${round}`,
  reason,
  struck: 'Riscado',
  mediocre: 'Medíocre',
  drawnMark: '*',
  drawnNote: '* Sorteado, porque o tempo acabou.',
  scored: (name) => `Ponto para ${name}`,
  youScored: 'Ponto para você',
  nobodyScored: 'Nada medíocre, nenhum ponto',
  toGo: (points) => `Mais ${counted(points, 'ponto')} até a apuração`,
  undecided: 'Nenhum placar medíocre, o jogo segue',
  judgedNext: 'A apuração vem após esta rodada',

  scoresNow: 'O placar até aqui',
  finalScores: 'O placar final',
  endings: {
    won: 'Vence a pontuação mais medíocre',
    tooLong: 'Dez rodadas por pessoa, e ninguém venceu',
    tooFew: 'Restam menos de três, ninguém vence',
  },
  trophy: 'Uma Toranja de Jade pequena e lascada, de folha murcha',
  plaque: 'OK',
  won: (name) => `${name} venceu, mais ou menos`,
  youWon: 'Você venceu, mais ou menos',
  complain: 'Quem vence pode reclamar do troféu, mas sem muita convicção.',
};

export const text: typeof english.text = {
  board,

  ask: ({ highest }) => board.choose(highest),

  announce(event, nameOf) {
    switch (event.type) {
      case 'left':
        return `${nameOf(event.seat)} saiu do jogo.`;
      case 'reveal': {
        const { picks } = event.round;
        const shown = picks.flatMap((pick, seat) => (pick === null ? [] : `${nameOf(seat)} ${pick}`));
        const { seat } = sift(picks);
        return `Os números: ${shown.join(', ')}. ${seat === null ? board.nobodyScored : board.scored(nameOf(seat))}.`;
      }
      case 'judged': {
        const { seat } = sift(event.scores);
        return seat === null ? `${board.undecided}.` : `${nameOf(seat)} tem a pontuação mais medíocre.`;
      }
    }
  },

  advise: ({ number }) => `Escolha o ${number}.`,
  refusals: {
    tooHigh: (highest) => `Os números só vão até ${highest}.`,
    notANumber: () => 'Escolha um número inteiro, de 1 para cima.',
    notPlaying: () => 'Você não está mais neste jogo.',
  },

  options: {},

  commands: [{ example: '/pick 3', meaning: 'Lacrar o 3 como seu número nesta rodada' }],

  leaving:
    'Seus pontos deixam de contar, e o jogo continua. Se restarem menos de três pessoas, ninguém vence.',

  rules: {
    gist: [
      'A cada rodada, cada pessoa escolhe um número em segredo. O do meio vale um ponto.',
      'Se o número do meio se repete, ele é riscado e procura-se o novo meio.',
      'Quando os pontos somam o dobro do número de pessoas, vence a pontuação do meio. Não a maior!',
    ],
    sections: [
      {
        title: 'Uma rodada',
        paragraphs: [
          'Jogam de 3 a 28 pessoas. Cada uma escolhe um número inteiro de 1 até o dobro do número de participantes: de 1 a 6 com três, de 1 a 8 com quatro. Depois de confirmar a escolha, você não pode mudá-la.',
          'Os números são revelados juntos. Quem tiver o mais medíocre marca um ponto.',
        ],
      },
      {
        title: 'O número mais medíocre',
        paragraphs: [
          'Ponha os números em ordem crescente e veja o do meio. Se a quantidade for par, veja o menor dos dois do meio. Se só uma pessoa tiver esse número, ele é o mais medíocre.',
          'Se ele se repetir, risque todas as cópias e olhe de novo para o que sobrou. Se não sobrar nada, nenhum número é medíocre, e ninguém pontua.',
          'Assim, em 1, 3, 3, 6 sai o 3, e o 1 pontua. Em 1, 4, 4, 7, 9 sai o 4, e o 7 pontua. Em 1, 1, 4, 4 não sobra nada.',
        ],
      },
      {
        title: 'Quem vence',
        paragraphs: [
          'Quando uma rodada termina com os pontos somando pelo menos o dobro do número de participantes, as pontuações são ordenadas e riscadas do mesmo jeito. Vence a mais medíocre. Se não houver nenhuma, joga-se mais uma rodada e apura-se de novo.',
          'Assim, com 3, 3 e 0 pontos, vence o 0. Com 2, 2 e 2 o jogo continua, e com 3, 2 e 2 vence o 3.',
          'Se nada estiver decidido após dez rodadas por pessoa no jogo, ninguém vence. O troféu é uma Toranja de Jade, e um exemplar bem medíocre.',
        ],
      },
      {
        title: 'Tempo esgotado e saída',
        paragraphs: [
          'O relógio só corre se a mesa escolher um ritmo. Se o seu tempo acabar, você recebe um número sorteado, que fica marcado como tal e ainda pode pontuar.',
          'Se você sair, seu número e seus pontos deixam de contar na hora, e os pontos necessários e o limite de rodadas passam a seguir quem ficou. A faixa de números diminui a partir da rodada seguinte. Com menos de três pessoas, o jogo termina sem vitória.',
        ],
      },
    ],
    credits:
      'Inventado por Douglas Hofstadter para sua coluna Metamagical Themas, na Scientific American. Esta versão segue a regra 1250.17 do Ackanomic, escrita por Guy Fawkes (Robert Shimmin).',
  },
};
