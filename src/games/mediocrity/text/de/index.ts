import { counted } from '../../../../equipment/text/de/grammar';
import { MOST_NAMED, sift, type Sifting } from '../../sifting';
import type * as english from '../en/index';

function reason({ struck, mediocre }: Sifting, count: number): string {
  const middle = count % 2 === 0 ? 'die kleinere der beiden mittleren Zahlen' : 'die mittlere Zahl';
  if (struck.length === 0) return `Die ${mediocre ?? ''} ist ${middle} und kommt nur einmal vor.`;
  const shared =
    struck.length > MOST_NAMED
      ? `${struck.length} mehrfache Mitten werden nacheinander gestrichen.`
      : `Die Mitte kommt mehrfach vor, also fällt die ${struck.join(', dann die ')} weg.`;
  if (mediocre === null) return `${shared} Nichts bleibt übrig.`;
  return `${shared} ${count === 1 ? `Nur die ${mediocre} bleibt` : `Nun ist die ${mediocre} ${middle}`}.`;
}

const board: typeof english.text.board = {
  progress: (round, scored, needed) => `Runde ${round} · ${scored} von ${needed} Punkten`,
  left: 'Gegangen',
  wouldWin: 'Bisher der mittelmäßigste Stand',
  hint: 'Die mittlere Zahl bringt einen Punkt. Am Ende gewinnt der mittlere Punktestand.',

  numbers: 'Deine Zahl',
  choose: (highest) => `Wähle eine Zahl von 1 bis ${highest}`,
  confirm: (number) => `${number} wählen`,
  sealed: (number) => `Deine ${number} ist versiegelt`,
  hasSealed: 'Versiegelte Zahl',
  choosing: 'Noch keine Zahl',

  picksOf: (round) => `Die Zahlen der Runde ${round}`,
  reason,
  struck: 'Gestrichen',
  mediocre: 'Mittelmaß',
  drawnMark: '*',
  drawnNote: '* Zufällig gezogen, weil die Zeit um war.',
  scored: (name) => `Ein Punkt für ${name}`,
  youScored: 'Ein Punkt für dich',
  nobodyScored: 'Kein Mittelmaß, kein Punkt',
  toGo: (points) => `Noch ${counted(points, 'Punkt', 'Punkte')} bis zur Wertung`,
  undecided: 'Noch kein Mittelmaß, es geht weiter',
  judgedNext: 'Nach dieser Runde wird gewertet',

  scoresNow: 'Der Zwischenstand',
  finalScores: 'Der Endstand',
  endings: {
    won: 'Der mittelmäßigste Stand gewinnt',
    tooLong: 'Zehn Runden pro Person, und kein Sieg',
    tooFew: 'Weniger als drei übrig, niemand gewinnt',
  },
  trophy: 'Eine kleine, angeschlagene Jade-Grapefruit mit welkem Blatt',
  plaque: 'OK',
  won: (name) => `${name} gewinnt, mehr oder weniger`,
  youWon: 'Du gewinnst, mehr oder weniger',
  complain: 'Über die Trophäe darf gemurrt werden, aber ohne jede Leidenschaft.',
};

export const text: typeof english.text = {
  board,

  ask: ({ highest }) => board.choose(highest),

  announce(event, nameOf) {
    switch (event.type) {
      case 'left':
        return `${nameOf(event.seat)} hat das Spiel verlassen.`;
      case 'reveal': {
        const { picks } = event.round;
        const shown = picks.flatMap((pick, seat) => (pick === null ? [] : `${nameOf(seat)} ${pick}`));
        const { seat } = sift(picks);
        return `Die Zahlen: ${shown.join(', ')}. ${seat === null ? board.nobodyScored : board.scored(nameOf(seat))}.`;
      }
      case 'judged': {
        const { seat } = sift(event.scores);
        return seat === null ? `${board.undecided}.` : `${nameOf(seat)} hat den mittelmäßigsten Punktestand.`;
      }
    }
  },

  advise: ({ number }) => `Wähle die ${number}.`,
  refusals: {
    tooHigh: (highest) => `Die Zahlen gehen nur bis ${highest}.`,
    notANumber: () => 'Wähle eine ganze Zahl ab 1.',
    notPlaying: () => 'Du spielst nicht mehr mit.',
  },

  options: {},

  commands: [{ example: '/pick 3', meaning: 'Die 3 als deine Zahl für diese Runde versiegeln' }],

  leaving:
    'Deine Punkte zählen nicht mehr, und die anderen spielen weiter. Bleiben weniger als drei, gewinnt niemand.',

  rules: {
    gist: [
      'In jeder Runde wählen alle geheim eine Zahl. Die mittlere bringt einen Punkt.',
      'Kommt die mittlere Zahl mehrfach vor, wird sie gestrichen und die Mitte neu bestimmt.',
      'Sind zwei Punkte pro Person vergeben, gewinnt der mittlere Punktestand. Nicht der höchste!',
    ],
    sections: [
      {
        title: 'Eine Runde',
        paragraphs: [
          'Es spielen 3 bis 28 Personen. Alle wählen eine ganze Zahl von 1 bis zum Doppelten der Personenzahl: zu dritt 1 bis 6, zu viert 1 bis 8. Eine bestätigte Zahl kannst du nicht mehr ändern.',
          'Die Zahlen werden zugleich aufgedeckt. Wer die mittelmäßigste hat, bekommt einen Punkt.',
        ],
      },
      {
        title: 'Die mittelmäßigste Zahl',
        paragraphs: [
          'Ordnet die Zahlen aufsteigend und seht euch die mittlere an, bei gerader Anzahl die kleinere der beiden mittleren. Hat nur eine Person diese Zahl, ist sie die mittelmäßigste.',
          'Kommt sie mehrfach vor, streicht sie überall und sucht im Rest erneut die Mitte. Bleibt nichts übrig, ist keine Zahl mittelmäßig, und niemand punktet.',
          'Bei 1, 3, 3, 6 fallen also die Dreien weg, und die 1 punktet. Bei 1, 4, 4, 7, 9 fallen die Vieren weg, und die 7 punktet. Bei 1, 1, 4, 4 bleibt nichts übrig.',
        ],
      },
      {
        title: 'Spielende',
        paragraphs: [
          'Sind am Ende einer Runde insgesamt mindestens doppelt so viele Punkte vergeben, wie Personen mitspielen, werden die Punktestände auf dieselbe Weise geordnet und gestrichen. Der mittelmäßigste gewinnt. Gibt es keinen, spielt ihr noch eine Runde und wertet erneut.',
          'Bei 3, 3 und 0 Punkten gewinnt also die 0. Bei 2, 2 und 2 geht es weiter, und bei 3, 2 und 2 gewinnt die 3.',
          'Ist das Spiel nach zehn Runden pro Person noch nicht entschieden, gewinnt niemand. Die Trophäe ist eine Jade-Grapefruit, und zwar ein recht mittelmäßiges Exemplar.',
        ],
      },
      {
        title: 'Zeitablauf und Aussteigen',
        paragraphs: [
          'Die Uhr läuft nur, wenn der Tisch ein Tempo wählt. Ist deine Zeit um, bekommst du eine zufällige Zahl. Sie wird entsprechend markiert und kann trotzdem punkten.',
          'Steigst du aus, zählen deine Zahl und deine Punkte sofort nicht mehr. Die nötigen Punkte und die Höchstzahl der Runden richten sich dann nach den Verbliebenen, ab der nächsten Runde auch die wählbaren Zahlen. Bleiben weniger als drei, endet das Spiel ohne Sieg.',
        ],
      },
    ],
    credits:
      'Erfunden von Douglas Hofstadter für seine Kolumne „Metamagical Themas“ im Scientific American. Diese Fassung folgt Regel 1250.17 von Ackanomic, verfasst von Guy Fawkes (Robert Shimmin).',
  },
};
