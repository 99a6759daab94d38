import { gainOf, isPlaying, lowestPicks, signed, sumOf } from '../../numbers';
import type * as english from '../en/index';

const board: typeof english.text.board = {
  progress: (round, target) => `Runde ${round} · Über ${target} gewinnt`,
  out: 'Raus',
  leader: 'In Führung',
  joining: 'Steigt ein',
  startsAt: (number) => `Niedrigste Zahl: ${number}`,
  hint: 'Die niedrigste Zahl punktet, und zwar umso mehr, je knapper die nächste folgt.',

  numbers: 'Deine Zahl',
  other: 'Andere',
  otherLabel: 'Andere Zahl',
  choose: (step) => `Wähle in ${step}er-Schritten`,
  lastChance: 'Wähle jetzt, sonst bist du raus',
  notYours: 'Das ist keine deiner Zahlen',
  confirm: (number) => `${number} wählen`,
  sealed: (number) => `Deine ${number} ist versiegelt`,
  rejoin: 'Wieder einsteigen',
  dropped: 'Du bist raus. Du kannst wieder einsteigen, aber deine Pluspunkte sind weg.',
  waiting: 'Nach dieser Runde bekommst du eine Nummer.',

  firstStops: 'So tief können alle gehen',
  picksOf: (round) => `Die niedrigsten Zahlen der Runde ${round}`,
  terms: {
    players: (count) => `2 × ${count} Personen`,
    lowest: 'niedrigste',
    next: 'nächste',
    gain: 'Punkte',
  },
  scored: (name, gain) => `${name} lag am tiefsten: ${signed(gain)}`,
  youScored: (gain) => `Du lagst am tiefsten: ${signed(gain)}`,
  nobodyPicked: 'Niemand hat gewählt',
  gap({ lowest, next }) {
    if (!lowest) return 'Es gab keine Punkte';
    if (!next) return 'Die einzige Zahl, also kein Abzug';
    return `Abzug für den Abstand zur nächsten: ${next.number - lowest.number}`;
  },
  endings: {
    target: (target) => `Das sind mehr als ${target} Punkte`,
    lastRound: () => 'Nach 100 Runden siegt der höchste Stand',
    tooFew: () => 'Zu wenige sind noch im Spiel',
  },
};

export const text: typeof english.text = {
  board,

  ask: (view) =>
    view.viewer !== null && isPlaying(view, view.viewer)
      ? `Wähle aus ${lowestPicks(view, view.viewer, 3).join(', ')} …`
      : 'Steig wieder ein, wenn du magst',

  announce(event, nameOf) {
    switch (event.type) {
      case 'left':
        return `${nameOf(event.seat)} hat das Spiel verlassen.`;
      case 'dropped':
        return `${nameOf(event.seat)} hat drei Runden verpasst und ist raus.`;
      case 'joining':
        return `${nameOf(event.seat)} steigt nach dieser Runde ein.`;
      case 'reveal': {
        const { round } = event;
        if (!round.lowest) return `${board.nobodyPicked}.`;
        return `${board.scored(nameOf(round.lowest.seat), gainOf(round))}, denn ${sumOf(round)}.`;
      }
    }
  },

  advise: (move) => (move.type === 'pick' ? `Wähle die ${move.number}.` : 'Steig wieder ein.'),
  refusals: {
    notYours: (lowest) => `Deine Zahlen in dieser Runde sind ${lowest} und so weiter.`,
    notANumber: () => 'Wähle eine ganze Zahl ab 1.',
    notPlaying: () => 'Du hast in dieser Runde keine Nummer.',
    notOut: () => 'Du spielst schon mit.',
  },

  options: {},

  commands: [
    { example: '/pick 7', meaning: 'Die 7 als deine Zahl für diese Runde versiegeln' },
    { example: '/rejoin', meaning: 'Nach drei verpassten Runden wieder einsteigen' },
  ],

  leaving: 'Pluspunkte verlierst du, Minuspunkte bleiben dir. Du kannst später wieder einsteigen.',

  rules: {
    gist: [
      'In jeder Runde wählen alle geheim eine ihrer eigenen Zahlen. Die niedrigste punktet.',
      'Sie bringt zwei Punkte pro Person, abzüglich ihres Abstands zur nächsten Zahl. Das kann ins Minus gehen!',
      'Wer zuerst mehr Punkte hat als das Fünffache der Personenzahl, gewinnt.',
    ],
    sections: [
      {
        title: 'Deine Zahlen',
        paragraphs: [
          'Es spielen 2 bis 100 Personen; ihre Anzahl heiße n. Zu Beginn wird jeder Person eine Nummer von 0 bis n − 1 zugelost.',
          'Du darfst deine Nummer wählen oder beliebig oft n hinzuzählen. Zu viert darf Nummer 1 also 1, 5, 9 und so weiter wählen. Die Zahl muss größer als null sein, Nummer 0 wählt daher 4, 8, 12 und so weiter. Zwei gleiche Zahlen kann es nie geben.',
          'Der Tisch zeigt für alle die niedrigste mögliche Zahl und bietet dir deine fünf niedrigsten an. Jede andere kannst du eintippen, bis etwa neun Billiarden. Eine bestätigte Zahl kannst du nicht mehr ändern.',
          'Nach jeder Runde steigen alle Nummern um eins, und aus der höchsten wird die 0.',
        ],
      },
      {
        title: 'Wertung',
        paragraphs: [
          'Die Runde wartet, bis alle gewählt haben. Nur die niedrigste Zahl punktet: 2n plus diese Zahl minus die nächsthöhere. Hat nur eine Person gewählt, bekommt sie 2n.',
          'Bei 4, 5, 6 und 7 bringt die 4 also 8 + 4 − 5 = 7 Punkte. Bei 15, 1 und 11 bringt die 1 nur 6 + 1 − 11 und kostet damit 4. Kannst du nicht am tiefsten liegen, macht eine hohe Zahl den Rundensieg vielleicht teuer.',
        ],
      },
      {
        title: 'Spielende',
        paragraphs: [
          'Das Spiel endet, sobald jemand nach einer Runde mehr als 5n Punkte hat; genau 5n reichen nicht. Dabei wird n nach den Aus- und Einstiegen dieser Runde gezählt. Der höchste Punktestand gewinnt, bei Gleichstand wird der Sieg geteilt.',
          'Nach 100 Runden gewinnt in jedem Fall der höchste Punktestand. Ist nach einer Runde nur noch eine Person im Spiel, gewinnt sie.',
          'Wer allein ein Spiel gewinnt, das mindestens zu dritt begann, erhält eine Jade-Grapefruit. Waren irgendwann fünf oder mehr dabei, bekommt der Gastgeber 5 A$ Spielgeld für die Spielleitung.',
        ],
      },
      {
        title: 'Einsteigen, Aussteigen, Wiederkommen',
        paragraphs: [
          'Alle dürfen in ein laufendes Spiel einsteigen, mit null Punkten. Am Ende der Runde erhalten sie die nächste freie Nummer, bevor alle Nummern um eins steigen.',
          'Steigst du aus, verlierst du deine Pluspunkte; Minuspunkte bleiben dir, falls du wiederkommst. Deine Zahl in dieser Runde verfällt. Bis zum Ende der Runde zählst du bei n mit, dann rücken die Nummern über deiner nach.',
          'Die Uhr läuft nur, wenn der Tisch ein Tempo wählt. Ist deine Zeit um, hast du in dieser Runde keine Zahl. Verpasst du drei Runden in Folge, bist du raus, als wärst du ausgestiegen. Du behältst deinen Platz und kannst mit einem Tippen wieder einsteigen.',
        ],
      },
    ],
    credits:
      'Nach Regel 1250.21 von Ackanomic, verfasst von Slakko (Duncan Richer), der aus „Mornington Crescent“ eine Rechenaufgabe machte. Als Entwickler dieses Vorbilds nennt die Regel Conway.',
  },
};
