import { counted, list } from '../../../../equipment/text/de/grammar';
import { text as widgets } from '../../../../widgets/text/de/cards';
import { refusals, the, trickAsks } from '../../../../widgets/text/de/trick-play';
import { moonShooter } from '../../scoring';
import type * as english from '../en/index';
import { asking } from '../phrasing';
import { rules } from './rules';

const points = (count: number): string => (count === 0 ? 'keine Punkte' : counted(count, 'Punkt', 'Punkte'));

const ways = { left: 'nach links', right: 'nach rechts', across: 'nach gegenüber', hold: 'nicht' };

const passes: english.BoardText['passes'] = {
  left: 'Nach links schieben',
  right: 'Nach rechts schieben',
  across: 'Nach gegenüber schieben',
  hold: 'Diesmal wird nicht geschoben',
};

export const text: typeof english.text = {
  ask: asking({
    ...trickAsks,
    over: 'Die Runde ist vorbei',
    open: 'Spiel die Kreuz-Zwei aus',
    pass: (direction) => `Schieb 3 Karten ${ways[direction]}`,
  }),
  announce(event, nameOf) {
    switch (event.type) {
      case 'dealt':
        return `Es wird neu gegeben. ${passes[event.direction]}.`;
      case 'passed':
        return `${nameOf(event.seat)} hat drei Karten geschoben.`;
      case 'received':
        return `${nameOf(event.from)} schiebt dir ${list(event.cards.map(the))} zu.`;
      case 'played':
        return `${nameOf(event.seat)} spielt ${the(event.card)}.`;
      case 'heartsBroken':
        return 'Herz ist jetzt frei.';
      case 'trickTaken':
        return `${nameOf(event.seat)} macht den Stich und bekommt ${points(event.points)}.`;
      case 'handScored': {
        const shooter = moonShooter(event.points);
        if (shooter !== undefined)
          return `${nameOf(shooter)} schafft den Durchmarsch: Alle anderen bekommen 26 Punkte.`;
        return `Die Runde ist vorbei: ${list(event.points.map((added, seat) => `${nameOf(seat)} bekommt ${points(added)}`))}.`;
      }
      case 'targetSet':
        return `Die Partie endet jetzt bei ${counted(event.target, 'Punkt', 'Punkten')}.`;
    }
  },
  advise: (move) =>
    move.type === 'pass' ? `Schieb ${list(move.cards.map(the))}.` : `Spiel ${the(move.card)}.`,
  refusals: {
    ...refusals,
    notACard: () => 'Schreib eine Karte mit Wert und Farbe, etwa QS oder 10H.',
    passFirst: () => 'Schieb erst drei Karten.',
    passThree: () => 'Wähle genau drei verschiedene Karten zum Schieben.',
    passingOver: () => 'Jetzt wird nicht geschoben. Spiel eine Karte.',
    playOne: () => 'Nenne genau eine Karte.',
    leadTwoOfClubs: () => 'Der erste Stich beginnt mit der Kreuz-Zwei.',
    noPointsFirst: () => 'Herz und die Pik-Dame dürfen nicht in den ersten Stich.',
    heartsUnbroken: () => 'Herz darfst du erst ausspielen, wenn schon Herz gefallen ist.',
  },
  options: { target: { label: 'Punkte bis zum Ende der Partie' } },
  commands: [
    { example: '/pass 2C 10H QS', meaning: 'Diese drei Karten schieben' },
    { example: '/play QS', meaning: 'Diese Karte spielen' },
    { example: '!end 50', meaning: 'Die Partie endet, wenn jemand 50 Punkte hat (nur Gastgeber)' },
  ],
  holdings: { hand: { label: 'Hand' }, pass: { label: 'Geschoben' } },
  leaving: 'Ein Bot übernimmt deine Karten und Punkte, und die Partie geht weiter.',
  rules,
  board: {
    passes,
    standing: (hand, broken) => `Runde ${hand}${broken ? ', Herz ist frei' : ''}`,
    trickNumber: (number) => `Stich ${number} von 13`,
    heartsBroken: 'Herz ist frei',
    heartsUnbroken: 'Herz ist noch gesperrt',
    chooseMore: (count) => (count === 3 ? 'Wähle 3 Karten' : `Wähle noch ${count}`),
    confirmPass: (name) => `3 Karten an ${name}`,
    passedTo: (name) => `An ${name} geschoben`,
    from: (name) => `Von ${name}`,
    chooseCard: 'Wähle eine Karte',
    confirmPlay: (card) => `${widgets.card(card)} spielen`,
    took: (name, count) => `${name} hat den Stich gemacht und ${points(count)} bekommen.`,
    added: (count) => `+${count}`,
    taken: (name, count) => `${name} hat in dieser Runde ${points(count)} bekommen`,
    scores: 'Punkte',
    sheet: {
      after: (hand) => `Nach Runde ${hand}`,
      target: (target) => `Sobald jemand ${target} erreicht, gewinnt, wer die wenigsten Punkte hat.`,
      playingOn: 'Gleichstand an der Spitze, also geht es weiter.',
      lastHand: (target) => `Jemand hat ${target} erreicht. Diese Runde kann die letzte sein.`,
      wins: (name) => `${name} gewinnt mit den wenigsten Punkten.`,
      shotTheMoon: (name) => `${name} schafft den Durchmarsch!`,
      moon: 'Durchmarsch',
    },
  },
};
