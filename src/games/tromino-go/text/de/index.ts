import { formatSquare } from '../../../../equipment/grid';
import { counted, list } from '../../../../equipment/text/de/grammar';
import { ALL_PIECES, MOST_MOVING_TURNS, MOST_PASSES, POINTS_TO_WIN } from '../../limits';
import { formatTromino, letterOf } from '../../notation';
import { dueIn, isMoving, opponentOf } from '../../placing';
import type * as english from '../en/index';
import { rules } from './rules';

const inPoints = (count: number): string => counted(count, 'Punkt', 'Punkte');

const board: typeof english.text.board = {
  grid: 'Die Steine',
  played({ seat, letter, from, to }, capital, nameOf) {
    if (!to) return `${nameOf(seat)} kann nicht ziehen und passt`;
    return `${nameOf(seat)} ${from ? 'versetzt' : 'legt'} ${letterOf(letter, capital)}`;
  },
  result({ by, winner, points, doubled, surrounded }, nameOf) {
    if (by === 'passes') return `Unentschieden, ${MOST_PASSES}-mal in Folge wurde gepasst.`;
    if (by === 'limit') return `Unentschieden nach ${MOST_MOVING_TURNS} Zügen des Versetzens.`;
    const cutOff = list(
      surrounded.flatMap((pieces, seat) => (pieces > 0 ? `${pieces} von ${nameOf(seat)}` : [])),
    );
    if (winner === null) return `Eingeschlossen: ${cutOff}. Unentschieden.`;
    const scored = `${nameOf(winner)} erhält ${doubled ? `2 × ${points / 2} = ` : ''}${inPoints(points)}.`;
    if (by === 'concession') return `${nameOf(opponentOf(winner))} gibt die Runde auf. ${scored}`;
    return `Eingeschlossen: ${cutOff}. ${scored}`;
  },
  ending({ winner, by }, nameOf) {
    const loser = nameOf(opponentOf(winner));
    const cause = {
      points: '',
      timeout: `Für ${loser} ist die Zeit um. `,
      leaving: `${loser} ist gegangen. `,
    }[by];
    return `${cause}${nameOf(winner)} gewinnt die Partie.`;
  },
  offered: (name, points) => `${name} bietet an, die Runde für ${inPoints(points)} aufzugeben.`,

  piece: (name, mark) => `${mark} von ${name}`,
  empty: 'leer',
  playable: 'leer, dein Stein passt hierher',
  noMansLand: 'Niemandsland',
  noMansLandPlayable: 'Niemandsland, dein Stein passt hierher',
  movable: (piece) => `${piece}, lässt sich versetzen`,
  ghost: 'hier läge dein Stein',
  square: (square, content) => `${formatSquare(square)}: ${content}`,
  group: (name, pieces, square, edges) =>
    `${pieces === 1 ? 'Stein' : `${pieces}er-Gruppe`} von ${name} auf ${formatSquare(square)}, ${edges === 0 ? 'keine Außenkante' : counted(edges, 'Außenkante', 'Außenkanten')}.`,
  mostAtRisk: (group) => `Am knappsten: ${group}`,

  outOf: `/${POINTS_TO_WIN}`,
  score: (name, points) => `${name}: ${inPoints(points)}`,
  toPlay: (name, mark) => `${name} spielt als Nächstes ${mark}`,
  pieces: (down) => `${down} von ${ALL_PIECES}`,
  moving: (turns) => `×2 · noch ${MOST_MOVING_TURNS - turns}`,
  round: (number) => `Runde ${number}`,

  opening: [
    'Lege beliebig. Goldene Kanten zeigen nach außen: Gruppen ohne sie sind eingeschlossen.',
    'Der zweite Stein berührt A an mindestens zwei Kanten.',
    'Der dritte berührt b an zwei Kanten, aber nicht A.',
    'Der vierte berührt C an zwei Kanten, aber nicht b.',
    'Ab jetzt: an einen fremden Stein, zwei Kanten insgesamt, nie an denselben Buchstaben.',
  ],
  movingBegins: `Alle ${ALL_PIECES} Steine liegen. Nun wird versetzt, und die Runde zählt doppelt.`,
  wouldEnd: (outcome) => `Das beendet die Runde. ${outcome}`,

  turn: 'Drehen',
  putBack: 'Zurück',
  concede: 'Aufgeben',
  offer: 'Angebot',
  rounds: 'Runden',
  choose: 'Tippe auf einen Punkt',
  chooseAnywhere: 'Tippe auf ein Feld',
  choosePiece: 'Tippe auf einen markierten Stein',
  confirm: (mark, moved) => `${mark} hierher ${moved ? 'versetzen' : 'legen'}`,
  pass: 'Kein Zug möglich: passen',
  waiting: 'Warte, bis du am Zug bist',
  nextRound: 'Nächste Runde',
  backToPlay: 'Zurück zum Spiel',

  concessions: 'Die Runde aufgeben',
  concedeHelp:
    'Biete deinem Gegenüber Punkte an, um diese Runde zu beenden. Bis zur Annahme geht das Spiel weiter, und zurücknehmen kannst du ein Angebot nicht.',
  pointsOffered: 'Angebotene Punkte',
  ownOffer: (points) => `Dein Angebot über ${inPoints(points)} steht.`,
  makeOffer: (points) => `${inPoints(points)} anbieten`,
  chooseOffer: 'Wähle die Punkte',
  losesGame: 'Damit wäre die Partie verloren.',
  accept: (points) => `${inPoints(points)} annehmen`,
};

export const text: typeof english.text = {
  board,
  rules,

  ask({ round, viewer }) {
    const due = dueIn(round);
    if (due.seat !== viewer) return board.waiting;
    const mark = letterOf(due.letter, due.seat === round.starter);
    return isMoving(round) ? `Versetze einen deiner ${mark}-Steine` : `Lege deinen ${mark}-Stein`;
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'played': {
        const { from, to } = event.turn;
        const origin = from ? ` von ${formatTromino(from)}` : '';
        return `${board.played(event.turn, event.capital, nameOf)}${to ? `${origin} auf ${formatTromino(to)}` : ''}.`;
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
        return `Lege deinen Stein auf ${formatTromino(move.to)}.`;
      case 'move':
        return `Versetze deinen Stein von ${formatSquare(move.from)} auf ${formatTromino(move.to)}.`;
      case 'pass':
        return 'Passe.';
      case 'accept':
        return 'Nimm die angebotenen Punkte an.';
      case 'concede':
        return undefined;
    }
  },
  refusals: {
    notOnTurn: () => 'Du bist nicht am Zug.',
    overlaps: () => 'Dort ist kein Platz für einen Stein.',
    sameLetter: () => 'Er würde einen Stein mit demselben Buchstaben berühren.',
    noOpponent: () => 'Er muss einen gegnerischen Stein berühren.',
    tooLittle: () => 'Er muss an mindestens zwei Kanten anliegen.',
    openingEdges: () => 'Er muss den letzten Stein an mindestens zwei Kanten berühren.',
    openingApart: () => 'Er darf deinen letzten Stein noch nicht berühren.',
    tooFar: () => 'Beginne höchstens 100 Felder von 0,0 entfernt.',
    mustMove: () => 'Alle 30 Steine liegen. Versetze stattdessen einen von deinen.',
    mustPlace: () => 'Versetzt wird erst, wenn alle 30 Steine liegen.',
    wrongPiece: () => 'Versetze einen eigenen Stein mit dem Buchstaben dieses Zuges.',
    shutIn: () => 'Dieser Stein hat keine Außenkante und lässt sich nicht versetzen.',
    wouldSplit: () => 'Ohne diesen Stein hingen die übrigen nicht mehr zusammen.',
    samePlace: () => 'Der Stein muss an eine neue Stelle.',
    canPlay: () => 'Du darfst nur passen, wenn du keinen gültigen Zug hast.',
    noOffer: () => 'Dein Gegenüber hat nicht angeboten, diese Runde aufzugeben.',
    offerStands: () => 'Du hast schon mindestens so viel angeboten.',
    badPoints: () => 'Biete 1 bis 7 Punkte an.',
    badShape: () => 'Nenne drei Felder, die ein L bilden, je mit Spalte und Zeile: 0,0 1,0 0,1.',
  },

  options: {},

  commands: [
    {
      example: '/place 0,0 1,0 0,1',
      meaning: 'Deinen Stein auf diese Felder legen, je mit Spalte und Zeile',
    },
    { example: '/move 2,3 to 0,0 1,0 0,1', meaning: 'Den Stein versetzen, der 2,3 bedeckt' },
    { example: '/pass', meaning: 'Passen, wenn du keinen gültigen Zug hast' },
    { example: '/concede 2', meaning: 'Anbieten, die Runde für 2 Punkte aufzugeben' },
    { example: '/accept', meaning: 'Die Aufgabe deines Gegenübers annehmen' },
  ],

  leaving: 'Dein Gegenüber gewinnt die Partie.',
};
