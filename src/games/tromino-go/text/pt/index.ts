import { formatSquare } from '../../../../equipment/grid';
import { counted, list } from '../../../../equipment/text/pt/grammar';
import { ALL_PIECES, MOST_MOVING_TURNS, MOST_PASSES, POINTS_TO_WIN } from '../../limits';
import { formatTromino, letterOf } from '../../notation';
import { dueIn, isMoving, opponentOf } from '../../placing';
import type * as english from '../en/index';
import { rules } from './rules';

const inPoints = (count: number): string => counted(count, 'ponto');

const board: typeof english.text.board = {
  grid: 'As peças',
  played({ seat, letter, from, to }, capital, nameOf) {
    if (!to) return `${nameOf(seat)} não tinha jogada e passou`;
    return `${nameOf(seat)} ${from ? 'moveu' : 'colocou'} ${letterOf(letter, capital)}`;
  },
  result({ by, winner, points, doubled, surrounded }, nameOf) {
    if (by === 'passes') return `Empate, após ${MOST_PASSES} passes seguidos.`;
    if (by === 'limit') return `Empate, após ${MOST_MOVING_TURNS} turnos movendo peças.`;
    const cutOff = list(
      surrounded.flatMap((pieces, seat) => (pieces > 0 ? `${pieces} de ${nameOf(seat)}` : [])),
    );
    if (winner === null) return `Peças cercadas: ${cutOff}. Empate.`;
    const scored = `${nameOf(winner)} marca ${doubled ? `2 × ${points / 2} = ` : ''}${inPoints(points)}.`;
    if (by === 'concession') return `${nameOf(opponentOf(winner))} cedeu a rodada. ${scored}`;
    return `Peças cercadas: ${cutOff}. ${scored}`;
  },
  ending({ winner, by }, nameOf) {
    const loser = nameOf(opponentOf(winner));
    const cause = { points: '', timeout: `O tempo de ${loser} acabou. `, leaving: `${loser} saiu. ` }[by];
    return `${cause}${nameOf(winner)} vence a partida.`;
  },
  offered: (name, points) => `${name} propõe ceder a rodada por ${inPoints(points)}.`,

  piece: (name, mark) => `peça ${mark} de ${name}`,
  empty: 'vazia',
  playable: 'vazia, sua peça pode cobri-la',
  noMansLand: 'terra de ninguém',
  noMansLandPlayable: 'terra de ninguém, sua peça pode cobri-la',
  movable: (piece) => `${piece}, pode ser movida`,
  ghost: 'sua peça ficaria aqui',
  square: (square, content) => `${formatSquare(square)}: ${content}`,
  group: (name, pieces, square, edges) =>
    `${pieces === 1 ? 'Peça' : `Grupo de ${pieces}`} de ${name} em ${formatSquare(square)}, ${edges === 0 ? 'sem borda externa' : counted(edges, 'borda externa', 'bordas externas')}.`,
  mostAtRisk: (group) => `Maior risco: ${group}`,

  outOf: `/${POINTS_TO_WIN}`,
  score: (name, points) => `${name}: ${inPoints(points)}`,
  toPlay: (name, mark) => `A próxima peça de ${name} é ${mark}`,
  pieces: (down) => `${down} de ${ALL_PIECES}`,
  moving: (turns) => `×2 · mais ${MOST_MOVING_TURNS - turns}`,
  round: (number) => `Rodada ${number}`,

  opening: [
    'Comece onde quiser. Bordas douradas dão para fora: um grupo sem elas está cercado.',
    'A segunda peça toca A em duas bordas ou mais.',
    'A terceira toca b em duas bordas, sem tocar A.',
    'A quarta toca C em duas bordas, sem tocar b.',
    'Daqui em diante: toque uma peça rival, duas bordas ao todo, e nunca a mesma letra.',
  ],
  movingBegins: `As ${ALL_PIECES} peças estão na mesa. Agora elas se movem, e a rodada vale o dobro.`,
  wouldEnd: (outcome) => `Isso encerra a rodada. ${outcome}`,

  turn: 'Girar',
  putBack: 'Devolver',
  concede: 'Ceder',
  offer: 'Oferta',
  rounds: 'Rodadas',
  choose: 'Toque em um ponto',
  chooseAnywhere: 'Toque em uma casa',
  choosePiece: 'Toque em uma peça marcada',
  confirm: (mark, moved) => (moved ? `Mover ${mark} para cá` : `Colocar ${mark} aqui`),
  pass: 'Sem jogada válida: passar',
  waiting: 'Espere a sua vez',
  nextRound: 'Próxima rodada',
  backToPlay: 'Voltar ao jogo',

  concessions: 'Ceder a rodada',
  concedeHelp:
    'Ofereça pontos ao outro lado para encerrar esta rodada. O jogo segue até a oferta ser aceita, e você não pode retirá-la.',
  pointsOffered: 'Pontos a oferecer',
  ownOffer: (points) => `Sua oferta de ${inPoints(points)} está de pé.`,
  makeOffer: (points) => `Oferecer ${inPoints(points)}`,
  chooseOffer: 'Escolha os pontos',
  losesGame: 'Isso entregaria a partida.',
  accept: (points) => `Aceitar ${inPoints(points)}`,
};

export const text: typeof english.text = {
  board,
  rules,

  ask({ round, viewer }) {
    const due = dueIn(round);
    if (due.seat !== viewer) return board.waiting;
    const mark = letterOf(due.letter, due.seat === round.starter);
    return isMoving(round) ? `Mova uma das suas peças ${mark}` : `Coloque sua peça ${mark}`;
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'played': {
        const { from, to } = event.turn;
        const origin = from ? ` de ${formatTromino(from)} para` : ' em';
        return `${board.played(event.turn, event.capital, nameOf)}${to ? `${origin} ${formatTromino(to)}` : ''}.`;
      }
      case 'offered':
        return board.offered(nameOf(event.seat), event.points);
      case 'roundOver':
        return board.result(event.result, nameOf);
      case 'gameOver':
        return board.ending(event.ending, nameOf);
    }
  },

  advise(move) {
    switch (move.type) {
      case 'place':
        return `Coloque sua peça em ${formatTromino(move.to)}.`;
      case 'move':
        return `Mova sua peça de ${formatSquare(move.from)} para ${formatTromino(move.to)}.`;
      case 'pass':
        return 'Passe.';
      case 'accept':
        return 'Aceite os pontos oferecidos.';
      case 'concede':
        return undefined;
    }
  },
  refusals: {
    notOnTurn: () => 'Não é a sua vez.',
    overlaps: () => 'Não cabe uma peça aí.',
    sameLetter: () => 'Ela tocaria uma peça com a mesma letra.',
    noOpponent: () => 'Ela precisa tocar uma peça rival.',
    tooLittle: () => 'Ela precisa encostar em pelo menos duas bordas.',
    openingEdges: () => 'Ela precisa tocar a última peça em pelo menos duas bordas.',
    openingApart: () => 'Ela ainda não pode tocar a sua última peça.',
    tooFar: () => 'Comece a no máximo 100 casas de 0,0.',
    mustMove: () => 'As 30 peças já estão na mesa. Mova uma das suas.',
    mustPlace: () => 'As peças só se movem quando as 30 estão na mesa.',
    wrongPiece: () => 'Mova uma peça sua que tenha a letra da vez.',
    shutIn: () => 'Essa peça não tem borda externa e não pode se mover.',
    wouldSplit: () => 'Tirar essa peça dividiria as outras em duas partes.',
    samePlace: () => 'A peça precisa ir para um lugar novo.',
    canPlay: () => 'Você só pode passar quando não tem jogada válida.',
    noOffer: () => 'O outro lado não propôs ceder esta rodada.',
    offerStands: () => 'Você já ofereceu pelo menos isso.',
    badPoints: () => 'Ofereça de 1 a 7 pontos.',
    badShape: () => 'Indique três casas em L, cada uma por coluna e linha: 0,0 1,0 0,1.',
  },

  options: {},

  commands: [
    { example: '/place 0,0 1,0 0,1', meaning: 'Colocar sua peça nestas casas, dadas por coluna e linha' },
    { example: '/move 2,3 to 0,0 1,0 0,1', meaning: 'Mover a peça que cobre 2,3' },
    { example: '/pass', meaning: 'Passar, se você não tiver jogada válida' },
    { example: '/concede 2', meaning: 'Propor ceder a rodada por 2 pontos' },
    { example: '/accept', meaning: 'Aceitar a oferta do outro lado' },
  ],

  leaving: 'O outro lado vence a partida.',
};
