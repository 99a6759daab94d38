import type { Seat } from '../../../../engine/game';
import { type Area, formatSquare } from '../../../../equipment/grid';
import { counted, list } from '../../../../equipment/text/pt/grammar';
import type { Fate } from '../../life';
import { LAST_TURN, POINTS_TO_WIN } from '../../limits';
import type { Ending } from '../../shapes';
import { turnStory } from '../../story';
import type * as english from '../en/index';
import { rules } from './rules';

const cells = (count: number): string => counted(count, 'célula');
const few = (seats: Seat[], nameOf: (seat: Seat) => string): string =>
  seats.length > 2 ? `${seats.length} pessoas` : list(seats.map(nameOf));
const span = ({ left, top, width, height }: Area): string =>
  `colunas ${left} a ${left + width - 1} e linhas ${top} a ${top + height - 1}`;

const fates: Record<Fate, string> = {
  survives: 'sobrevive',
  lonely: 'morre de solidão',
  crowded: 'morre de superlotação',
  born: 'nasce uma célula',
  staysEmpty: 'continua vazia',
};

const endings: Record<Ending['by'], (names: string) => string> = {
  points: (names) => `${names} chegou a ${POINTS_TO_WIN} pontos.`,
  survival: (names) => `Só restou ${names}.`,
  lot: (names) => `Não restou ninguém, e o sorteio deu ${names}.`,
  limit: (names) => `Após ${LAST_TURN} turnos, a liderança é de ${names}.`,
};

const board: typeof english.text.board = {
  grid: 'A área ativa',
  kinds: { place: 'Colocar', infect: 'Infectar', step: 'Mover', destroy: 'Destruir', uninfect: 'Curar' },
  order(made) {
    const start = `${board.kinds[made.kind]} ${made.kind === 'place' ? 'em ' : ''}${formatSquare(made.square)}`;
    return made.kind === 'step' ? `${start} para ${formatSquare(made.to)}` : start;
  },
  point({ leaders, most }, nameOf) {
    if (most === 0) return 'Sem ponto: ninguém tem célula.';
    if (leaders.length > 1) return `Sem ponto: ${few(leaders, nameOf)} empatam com ${cells(most)}.`;
    return `Ponto para ${few(leaders, nameOf)}, com ${cells(most)}.`;
  },
  eliminated: (seats, nameOf) => `Fora, sem células: ${few(seats, nameOf)}.`,
  cured: (name) => `Ninguém assumiu o vírus de ${name}, e as células dele ficaram sadias.`,
  reseeded: 'Todas as células morreram, e entrou um bloco sadio.',
  statuses: {
    playing: '',
    choosing: 'Entrando',
    retired: 'Saiu, vírus disponível',
    gone: 'Saiu',
    eliminated: 'Fora',
  },
  ending: ({ by, winners }, nameOf) => endings[by](few(winners, nameOf)),

  empty: 'vazia',
  clean: 'célula sadia',
  infected: (name) => `célula de ${name}`,
  square: (square, content) => `${formatSquare(square)}: ${content}`,
  outlook: (square, neighbours, fate) => `${square}, ${counted(neighbours, 'vizinha')}, ${fates[fate]}`,

  standings: 'Placar',
  standing: (name, points, held) => `${name}: ${counted(points, 'ponto')}, ${cells(held)}`,
  cells,
  outOf: `/${POINTS_TO_WIN}`,
  columns: { player: 'Nome', cells: 'Células', points: 'Pontos' },
  you: (name) => `${name} (você)`,

  turn: (turn) => `Turno ${turn}`,
  welcome: 'As células pálidas vão morrer, e as tracejadas vão nascer.',
  noPreview: 'Pontua quem tiver mais células após cada geração.',
  forecast: (own, rival) => `Se ninguém mais jogar: ${cells(own)} para você, ${rival} para o melhor rival.`,
  inDanger: 'Sem nenhuma célula após este turno, você está fora.',
  movesShown: (moves, conflicts) =>
    conflicts > 0
      ? `${counted(moves, 'jogada')}, ${conflicts} em conflito e sem efeito.`
      : `${moves > 0 ? counted(moves, 'jogada') : 'Nenhuma jogada'}, e agora uma geração.`,
  fatesShown: (born, lonely, crowded) =>
    `${counted(born, 'nascimento')}, ${counted(lonely, 'morte')} por solidão, ${crowded} por superlotação.`,

  preview: 'Prévia',
  pass: 'Passar',
  cancel: 'Cancelar',
  lastTurn: 'Resumo',
  choose: 'Toque em uma casa',
  chooseOpening: 'Toque em até três casas',
  chooseStep: 'Toque na casa de destino',
  confirmOpening: (moves, limit) => `Confirmar ${moves} de ${limit} jogadas`,
  confirmPass: 'Passar neste turno',
  sealed: 'Sua jogada está lacrada',
  out: 'Você está fora do jogo',

  chooseStart: 'Escolha como começar',
  fresh: 'Novo vírus',
  confirmFresh: 'Começar do zero, com três jogadas',
  confirmAdopt: (name) => `Assumir o vírus de ${name}`,

  passed: 'Sem jogada',
  timedOut: 'Tempo esgotado',
  conflict: 'conflito',
  area: (before, after) =>
    span(before) === span(after)
      ? `A área ativa continua nas ${span(after)}.`
      : `A área ativa agora ocupa as ${span(after)}. Antes eram as ${span(before)}.`,
  watchAgain: 'Ver de novo',
};

export const text: typeof english.text = {
  board,
  rules,

  ask({ viewer, carriers, turn }) {
    const carrier = carriers[viewer ?? -1];
    if (carrier?.status === 'choosing') return 'Escolha o seu vírus';
    return carrier?.opening ? 'Coloque ou infecte até três células' : `Faça sua jogada do turno ${turn}`;
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'joined':
        return `${nameOf(event.seat)} entrou.`;
      case 'retired':
        return `${nameOf(event.seat)} saiu do jogo.`;
      case 'tooLate':
        return `Não sobrou vírus para ${nameOf(event.seat)} assumir.`;
      case 'adopted':
        return `${nameOf(event.seat)} assumiu o vírus de ${nameOf(event.from)}.`;
      case 'turn':
        return turnStory(event, board, nameOf);
    }
  },

  advise(move, _, nameOf) {
    if (move.type === 'orders') return move.orders.map((made) => `${board.order(made)}.`).join(' ');
    if (move.type === 'adopt') return `Assuma o vírus de ${nameOf(move.seat)}.`;
    return move.type === 'fresh' ? 'Comece um vírus seu.' : 'Passe.';
  },
  refusals: {
    notPlaying: () => 'Você não está no jogo.',
    chooseFirst: () => 'Escolha primeiro o seu vírus.',
    notChoosing: () => 'Só escolhe um vírus quem acabou de entrar.',
    notOnOffer: () => 'Indique a letra de um vírus abandonado que ainda tenha células.',
    tooLateToStart: () => 'Depois do turno 10, você só pode assumir um vírus.',
    oneMove: () => 'Você tem três jogadas no seu primeiro turno e uma em cada turno seguinte.',
    openingKinds: () => 'No seu primeiro turno, você só pode colocar ou infectar.',
    squareTwice: () => 'Use uma casa diferente em cada jogada.',
    outsideArea: () => 'Essa casa está fora da área ativa.',
    notEmpty: () => 'Essa casa já tem uma célula.',
    notClean: () => 'Só uma célula sadia pode ser infectada.',
    notYours: () => 'Você só pode mover, destruir ou curar uma célula sua.',
    tooFar: () => 'A célula se move para uma das oito casas ao redor.',
    badSquares: () => 'Indique cada casa por coluna e linha, como 3,-1. Para mover, são duas.',
  },

  options: {},

  commands: [
    { example: '/place 3,4', meaning: 'Colocar uma célula nova na coluna 3, linha 4' },
    { example: '/infect 3,4', meaning: 'Infectar a célula sadia dessa casa' },
    { example: '/step 3,4 4,5', meaning: 'Mover sua célula para uma casa vizinha vazia' },
    { example: '/destroy 3,4', meaning: 'Destruir sua célula' },
    { example: '/uninfect 3,4', meaning: 'Curar sua célula' },
    { example: '/place 3,4 place 3,5 infect 6,1', meaning: 'Fazer suas três jogadas de abertura' },
    { example: '/pass', meaning: 'Não jogar neste turno' },
    { example: '/adopt C', meaning: 'Ao entrar, assumir o vírus C' },
    { example: '/fresh', meaning: 'Ao entrar, começar um vírus seu' },
  ],

  leaving:
    'Você não poderá voltar a este jogo. Se ninguém entrar para assumir seu vírus, as células dele ficam sadias no fim do próximo turno.',
};
