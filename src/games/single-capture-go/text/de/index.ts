import type { Seat } from '../../../../engine/game';
import { counted, list } from '../../../../equipment/text/de/grammar';
import { nameOfSquare } from '../../notation';
import { causesIn, collisionsIn, landingsIn } from '../../rounds';
import type { Doom, Round } from '../../shapes';
import type * as english from '../en/index';

const CAUSES: Record<Doom['cause'], string> = {
  captured: 'Eine Gruppe hatte keine Freiheit.',
  absent: 'Es kam kein Zug.',
  left: 'Das Spiel wurde verlassen.',
};

// A name may be „Du“, so none of them governs a verb or follows a preposition.
function collisionLines(round: Round, nameOf: (seat: Seat) => string): string[] {
  return collisionsIn(round).map(
    ({ square, seats }) => `Zusammenstoß auf ${square} (${list(seats.map(nameOf))}): Dort liegt nun ein @.`,
  );
}

const board: typeof english.text.board = {
  progress: (round, alive, seats) => `Runde ${round} · ${alive} von ${seats} im Spiel`,
  doomed: 'Raus',
  left: 'Gegangen',
  hint: 'Lass jeder deiner Gruppen eine Freiheit, und umzingle eine fremde.',

  grid: 'Das Brett',
  blocked: '@',
  empty: (square) => `${square}, leer`,
  lastLiberty: (square) => `${square}, leer, letzte Freiheit einer Gruppe`,
  blockedSquare: (square) => `${square}, @`,
  letter: (square, letter, name, imperilled) =>
    `${square}, ${letter}, ${name}${imperilled ? ', im Atari' : ''}`,

  choose: 'Wähle ein Feld',
  imperilled: 'Eine deiner Gruppen steht im Atari',
  confirm: (square) => `Auf ${square} setzen`,
  change: (square) => `Auf ${square} ändern`,
  suicide: (square) => `Auf ${square} setzen und ausscheiden`,
  sealed: (square) => `${square} ist versiegelt. Ändern geht noch`,
  closed: (square) => `${square} ist versiegelt`,
  out: 'Du bist ausgeschieden',

  headline(round, nameOf) {
    if (round.dooms.length > 0) return `Ausgeschieden: ${list(round.dooms.map(({ seat }) => nameOf(seat)))}`;
    const squares = collisionsIn(round).map(({ square }) => square);
    if (squares.length === 0) return 'Alle Steine wurden gesetzt';
    return `${squares.length === 1 ? 'Zusammenstoß' : 'Zusammenstöße'} auf ${list(squares)}`;
  },
  why: (round, nameOf) =>
    causesIn(round)
      .map((cause) => CAUSES[cause])
      .join(' ') ||
    collisionLines(round, nameOf).join(' ') ||
    'Roter Ring: Atari, nur noch eine Freiheit',
  story: (round, nameOf) => [
    ...collisionLines(round, nameOf),
    ...round.dooms.map(
      ({ seat, cause, letters }) =>
        `Ausgeschieden mit ${counted(letters, 'Stein', 'Steinen')}: ${nameOf(seat)}. ${CAUSES[cause]}`,
    ),
  ],
  standingStill: (rounds) => `Stillstand. Noch ${rounds}-mal, dann wird gezählt`,
  endings: {
    allDoomed: 'Alle fielen zugleich',
    standstill: 'Nichts ging mehr',
  },
  counted: (ending, name) =>
    name === undefined ? `${ending}. Gleichstand an Steinen` : `${ending}. Die meisten Steine: ${name}`,
};

export const text: typeof english.text = {
  board,

  ask: () => 'Wähle ein Feld für deinen Stein',

  announce(event, nameOf) {
    if (event.type === 'left')
      return `${nameOf(event.seat)} ist gegangen und scheidet nach dieser Runde aus.`;
    const placed = landingsIn(event.round).map(({ square, seat }) => `${nameOf(seat)} setzt auf ${square}.`);
    return [...placed, ...board.story(event.round, nameOf)].join(' ');
  },

  advise: (move) => `Setze deinen Stein auf ${nameOfSquare(move)}.`,
  refusals: {
    occupied: (square) => `Auf ${square} liegt schon ein Stein.`,
    offBoard: (corner) => `Das Brett reicht von a1 bis ${corner}.`,
    notASquare: () => 'Nenne erst die Reihe, dann die Spalte, etwa b4.',
    notPlaying: () => 'Du bist ausgeschieden.',
  },

  options: {},

  commands: [{ example: '/play b4', meaning: 'Auf Reihe b, Spalte 4 setzen oder deinen Zug dorthin ändern' }],

  leaving: 'Du scheidest nach dieser Runde aus, und deine Steine werden zu @.',

  rules: {
    gist: [
      'In jeder Runde wählen alle geheim ein Feld für ihren Stein.',
      'Hat eine Gruppe deiner Steine kein leeres Nachbarfeld mehr, scheidest du aus.',
      'Wer zuletzt übrig ist, gewinnt.',
    ],
    sections: [
      {
        title: 'Das Brett',
        paragraphs: [
          'Es spielen drei bis zwölf Personen, deren Steine je einen Buchstaben und eine Farbe tragen. Das Brett ist das kleinste Quadrat mit zwölf Feldern pro Person: 6 × 6 zu dritt, bis zu 12 × 12 zu zwölft. Die Reihen haben Buchstaben, die Spalten Zahlen, b1 liegt also direkt unter a1.',
        ],
      },
      {
        title: 'Eine Runde',
        paragraphs: [
          'Alle wählen ein Feld, auf dem niemand einen Stein hat. Passen gibt es nicht. Du kannst deine Wahl ändern, bis die Runde schließt, also bis alle gewählt haben.',
          'Hast nur du ein Feld gewählt, kommt dein Stein dorthin. Haben es mehrere gewählt, stoßen sie zusammen: Das Feld erhält ein @, und ihr Zug ist verbraucht.',
          'Ein @ gehört niemandem. Es ist nicht leer und daher keine Freiheit, aber man darf später darauf setzen.',
        ],
      },
      {
        title: 'Freiheiten und Ausscheiden',
        paragraphs: [
          'Deine waagerecht oder senkrecht benachbarten Steine bilden eine Gruppe, auch ein einzelner Stein ist eine. Diagonalen verbinden nicht. Eine Freiheit ist ein leeres Feld direkt neben einer Gruppe. Hat sie nur noch eine, steht sie im Atari: Das Brett umrandet sie rot und markiert das Feld mit einem Kreuz.',
          'Sind die Steine der Runde gesetzt, scheidet aus, wer eine Gruppe ohne Freiheit hat. Alle Steine dieser Person werden zu @. Das wird für alle zugleich geprüft: Eine fremde Gruppe zu fangen, rettet also keine eigene, und auch Selbstmord ist möglich.',
          'Ein Beispiel: A liegt auf a1 und B auf a2. Setzen B und C beide auf b1, entsteht dort ein @, und A scheidet aus.',
        ],
      },
      {
        title: 'Spielende',
        paragraphs: [
          'Wer zuletzt übrig ist, gewinnt. Scheiden alle Verbliebenen zugleich aus, gewinnt, wer nach dem Setzen dieser Runde die meisten Steine hat. Bei Gleichstand gewinnt niemand.',
          'Ändert sich drei Runden in Folge kein Feld und scheidet niemand aus, werden die Steine ebenso gezählt. Die Zahl unter jedem Namen nennt die Steine dieser Person.',
          'Wer ein Spiel gewinnt, das mindestens zu dritt begann, erhält eine Jade-Grapefruit.',
        ],
      },
      {
        title: 'Zeitablauf und Aussteigen',
        paragraphs: [
          'Die Uhr läuft nur, wenn der Tisch ein Tempo wählt. Ist deine Zeit um, bevor du ein Feld gewählt hast, scheidest du in dieser Runde aus.',
          'Steigst du aus, verfällt dein Zug, und du scheidest am Ende der Runde aus. Auch beim Zählen der Steine kannst du dann nicht mehr gewinnen.',
        ],
      },
    ],
    credits:
      'Nach Regel 1250.13 von Ackanomic („Single Capture Go“), verfasst von Guy Fawkes (Robert Shimmin).',
  },
};
