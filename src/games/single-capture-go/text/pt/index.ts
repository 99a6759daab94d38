import type { Seat } from '../../../../engine/game';
import { counted, list } from '../../../../equipment/text/pt/grammar';
import { nameOfSquare } from '../../notation';
import { causesIn, collisionsIn, landingsIn } from '../../rounds';
import type { Doom, Round } from '../../shapes';
import type * as english from '../en/index';

const CAUSES: Record<Doom['cause'], string> = {
  captured: 'Um grupo ficou sem liberdade.',
  absent: 'Faltou a jogada.',
  left: 'Houve abandono.',
};

function collisionLines(round: Round, nameOf: (seat: Seat) => string): string[] {
  return collisionsIn(round).map(
    ({ square, seats }) => `${list(seats.map(nameOf))} colidiram em ${square}, deixando um @.`,
  );
}

const board: typeof english.text.board = {
  progress: (round, alive, seats) => `Rodada ${round} · ${alive} de ${seats} no jogo`,
  doomed: 'Fora',
  left: 'Saiu',
  hint: 'Mantenha uma liberdade em cada grupo seu e cerque um grupo alheio.',

  grid: 'O tabuleiro',
  blocked: '@',
  empty: (square) => `${square}, vazia`,
  lastLiberty: (square) => `${square}, vazia, última liberdade de um grupo`,
  blockedSquare: (square) => `${square}, @`,
  letter: (square, letter, name, imperilled) =>
    `${square}, ${letter}, ${name}${imperilled ? ', em atari' : ''}`,

  choose: 'Escolha uma casa',
  imperilled: 'Um grupo seu está em atari',
  confirm: (square) => `Jogar em ${square}`,
  change: (square) => `Mudar para ${square}`,
  suicide: (square) => `Jogar em ${square} e sair do jogo`,
  sealed: (square) => `${square} está lacrada. Ainda dá para mudar`,
  closed: (square) => `${square} está lacrada`,
  out: 'Você está fora deste jogo',

  headline(round, nameOf) {
    if (round.dooms.length > 0) return `Fora do jogo: ${list(round.dooms.map(({ seat }) => nameOf(seat)))}`;
    const squares = collisionsIn(round).map(({ square }) => square);
    if (squares.length === 0) return 'Todas as pedras entraram';
    return `${squares.length === 1 ? 'Colisão' : 'Colisões'} em ${list(squares)}`;
  },
  why: (round, nameOf) =>
    causesIn(round)
      .map((cause) => CAUSES[cause])
      .join(' ') ||
    collisionLines(round, nameOf).join(' ') ||
    'Anel vermelho: atari, só uma liberdade',
  story: (round, nameOf) => [
    ...collisionLines(round, nameOf),
    ...round.dooms.map(
      ({ seat, cause, letters }) =>
        `${nameOf(seat)} está fora, com ${counted(letters, 'pedra')}. ${CAUSES[cause]}`,
    ),
  ],
  standingStill: (rounds) => `Nada mudou. Mais ${rounds} assim, e contam-se as pedras`,
  endings: {
    allDoomed: 'Todo mundo caiu junto',
    standstill: 'Nada mudou',
  },
  counted: (ending, name) =>
    name === undefined ? `${ending}, com empate em pedras` : `${ending}. Mais pedras: ${name}`,
};

export const text: typeof english.text = {
  board,

  ask: () => 'Escolha uma casa para sua pedra',

  announce(event, nameOf) {
    if (event.type === 'left') return `${nameOf(event.seat)} saiu e fica fora ao fim desta rodada.`;
    const placed = landingsIn(event.round).map(({ square, seat }) => `${nameOf(seat)} jogou em ${square}.`);
    return [...placed, ...board.story(event.round, nameOf)].join(' ');
  },

  advise: (move) => `Ponha sua pedra em ${nameOfSquare(move)}.`,
  refusals: {
    occupied: (square) => `Já há uma pedra em ${square}.`,
    offBoard: (corner) => `O tabuleiro vai de a1 a ${corner}.`,
    notASquare: () => 'Indique a casa pela linha e depois pela coluna, como b4.',
    notPlaying: () => 'Você está fora deste jogo.',
  },

  options: {},

  commands: [{ example: '/play b4', meaning: 'Jogar na linha b, coluna 4, ou mudar sua jogada para lá' }],

  leaving: 'Você fica fora ao fim desta rodada, e suas pedras viram @.',

  rules: {
    gist: [
      'A cada rodada, cada pessoa escolhe em segredo uma casa para sua pedra.',
      'Se algum grupo das suas pedras ficar sem casa vazia ao lado, você está fora.',
      'Vence quem sobrar por último.',
    ],
    sections: [
      {
        title: 'O tabuleiro',
        paragraphs: [
          'Jogam de três a doze pessoas, cada uma com uma letra e uma cor em suas pedras. O tabuleiro é o menor quadrado com doze casas por pessoa: de 6 × 6 para três até 12 × 12 para doze. As linhas têm letras e as colunas têm números, então b1 fica logo abaixo de a1.',
        ],
      },
      {
        title: 'Uma rodada',
        paragraphs: [
          'Cada pessoa escolhe uma casa sem pedra de ninguém. Não é permitido passar. Você pode mudar de ideia até a rodada fechar, o que acontece assim que todo mundo escolhe.',
          'Se só você escolheu a casa, sua pedra vai para lá. Se duas ou mais pessoas a escolheram, há uma colisão: a casa recebe um @, e essa foi a jogada delas.',
          'O @ não é de ninguém. A casa não está vazia, então não conta como liberdade, mas pode-se jogar nela depois.',
        ],
      },
      {
        title: 'Liberdades e eliminação',
        paragraphs: [
          'Suas pedras que se tocam pelos lados formam um grupo, e uma pedra isolada também é um grupo. As diagonais não conectam. Liberdade é uma casa vazia ao lado de um grupo. Com uma só, o grupo está em atari: o tabuleiro o contorna de vermelho e marca essa casa com um xis.',
          'Colocadas as pedras da rodada, quem tiver um grupo sem liberdade está fora, e todas as suas pedras viram @. Isso é verificado para todo mundo ao mesmo tempo: capturar não salva um grupo seu, e o suicídio é possível.',
          'Digamos que A esteja em a1 e B em a2. Se B e C jogarem em b1, a casa vira um @, e isso elimina A.',
        ],
      },
      {
        title: 'Quem vence',
        paragraphs: [
          'Vence quem sobrar por último. Se todas as pessoas restantes caírem juntas, vence quem tiver mais pedras após as jogadas daquela rodada. Em caso de empate, ninguém vence.',
          'Se três rodadas seguidas não mudarem nenhuma casa nem eliminarem ninguém, as pedras são contadas do mesmo jeito. O número sob cada nome indica as pedras daquela pessoa.',
          'Quem vence um jogo que começou com três ou mais leva uma Toranja de Jade.',
        ],
      },
      {
        title: 'Tempo esgotado e saída',
        paragraphs: [
          'O relógio só corre se a mesa escolher um ritmo. Se o seu tempo acabar sem uma casa escolhida, você fica fora naquela rodada.',
          'Se você sair, sua jogada é anulada e você fica fora ao fim da rodada. Nesse caso, não pode vencer na contagem de pedras.',
        ],
      },
    ],
    credits:
      'Baseado na regra 1250.13 do Ackanomic (“Single Capture Go”), escrita por Guy Fawkes (Robert Shimmin).',
  },
};
