import { caps } from '../../../../equipment/lettering';
import { dictionaryText } from '../../../../equipment/text/de/dictionary';
import { counted } from '../../../../equipment/text/de/grammar';
import { dutyOf, LAST_ROUND, salvoSize } from '../../crashes';
import type { Mark } from '../../marks';
import type * as english from '../en/index';

const marks: Record<Mark, string> = { open: 'möglich', out: 'ausgeschlossen', sure: 'sicher' };

const board: english.BoardText = {
  shot: ({ word, crashes }) =>
    `${caps(word)}, ${crashes === null ? 'noch keine Antwort' : counted(crashes, 'Treffer', 'Treffer')}`,
  endings: {
    faults: {
      timedOut: (name) => `${name} hat die Zeit überschritten.`,
      resigned: (name) => `${name} hat aufgegeben.`,
      left: (name) => `${name} hat die Partie verlassen.`,
      badTarget: (name) => `Das Zielwort von ${name} war kein englisches Wort mit fünf Buchstaben.`,
      falseReply: (name) => `${name} hat falsch geantwortet.`,
    },
    challengedWins: (name) => `Beiden lief die Zeit ab. ${name} wurde herausgefordert und gewinnt.`,
    drawn: `In ${LAST_ROUND} Salven wurde keines der Wörter gefunden.`,
    found: (name, round) => `${name} hat das Wort mit Salve ${round} gefunden.`,
    firedFirst: (name) => `Beide fanden das Wort an derselben Stelle, und ${name} hat zuerst gefeuert.`,
    placedHigher: (name) => `Beide fanden das Wort, und bei ${name} stand es weiter vorn in der Salve.`,
  },
  target: (word) => `Zielwort: ${caps(word)}`,
  hiddenTarget: 'Zielwort verdeckt',
  noTarget: 'Noch kein Zielwort',
  shotsBy: (name) => `Schüsse von ${name}`,
  incoming: 'Beschuss',
  ownShots: 'Deine Schüsse',
  noShots: 'Noch keine Schüsse.',
  salvoNumber: (round) => `Salve ${round}`,
  targetAdvice: (name) =>
    `Wähle das englische Wort, das ${name} finden muss. Nur dieses Gerät kann es lesen.`,
  crashAdvice:
    'Zu jedem Wort erfährst du die Treffer: wie viele Buchstaben genau an der richtigen Stelle stehen.',
  example: { label: 'Zum Beispiel gegen SPEED:', target: 'speed', guesses: ['erase', 'seeds', 'steep'] },
  lostTarget: 'Das Zielwort dieses Platzes wurde auf einem anderen Gerät gewählt und ist hier nicht lesbar.',
  letters: 'Buchstaben',
  keysHelp:
    'Tippe die Buchstaben. Pfeil links und rechts wechseln Wort oder Stelle, die Eingabetaste bestätigt.',
  erase: 'Buchstaben löschen',
  slot: (place, word) => `Wort ${place}: ${word ? caps(word) : 'leer'}`,
  grid: {
    toggle: 'Raster',
    back: 'Tippen',
    title: 'Buchstabenraster',
    place: (place, letters) => `Stelle ${place}: ${caps(letters.join(' '))}`,
    key: (letter, mark) => `${caps(letter)}, ${marks[mark]}`,
    advice: 'Einmal tippen: raus. Zweimal: sicher',
  },
  fill: 'Zufall',
  confirm: {
    typeTarget: 'Tippe fünf Buchstaben',
    typeMore: (count) => `Noch ${counted(count, 'Wort', 'Wörter')}`,
    unknown: (word) => `${caps(word)} ist kein englisches Wort`,
    target: (word) => `${caps(word)} verstecken`,
    salvo: (round) => `Salve ${round} feuern`,
    resign: 'Partie aufgeben',
  },
};

export const text: typeof english.text = {
  board,
  ask(view) {
    const duty = dutyOf(view, view.viewer);
    if (duty === 'target') return 'Wähle dein geheimes Wort';
    if (duty === 'salvo') return `Feuere ${salvoSize(view.round)} Wörter ab`;
    return duty === 'reply' ? 'Die Treffer werden gezählt' : 'Dein Wort wird aufgedeckt';
  },
  announce(event, nameOf) {
    const name = nameOf(event.seat);
    switch (event.type) {
      case 'target':
        return `${name} hat ein Zielwort gewählt.`;
      case 'salvo':
        return `${name} hat eine Salve gefeuert.`;
      case 'reply':
        return `Salve von ${name}: ${event.shots.map(board.shot).join('; ')}.`;
      case 'open':
        return `Das Zielwort von ${name} war ${caps(event.target)}.`;
      case 'fault':
        return board.endings.faults[event.fault](name);
    }
  },
  advise(move) {
    if (move.type === 'target') return `Nimm ${caps(move.note.text ?? '')} als geheimes Wort.`;
    return move.type === 'salvo' ? `Feuere ${move.words.map(caps).join(', ')}.` : undefined;
  },
  refusals: {
    notNow: () => 'Darauf wartet das Spiel gerade nicht.',
    targetFirst: () => 'Wähle zuerst dein Zielwort.',
    notFiveLetters: (word) =>
      word ? `${caps(word)} hat keine fünf Buchstaben.` : 'Nenne ein Wort mit fünf Buchstaben.',
    notAWord: (word) => `${caps(word)} steht nicht im englischen Wörterbuch.`,
    salvoSize: (size) => `Diese Salve braucht genau ${size} Wörter.`,
    badReply: () => 'Eine Antwort ist eine Zahl von 0 bis 5 für jedes Wort.',
    notOwnTarget: () => 'Das ist nicht dein Zielwort.',
  },
  options: {},
  commands: [
    { example: '/target speed', meaning: 'Dein geheimes Wort wählen. Diese Zeile sieht sonst niemand.' },
    { example: '/salvo erase deeps seeds', meaning: 'Eine Salve feuern' },
    { example: '/resign', meaning: 'Aufgeben, statt zu ziehen' },
  ],
  holdings: { target: { label: 'Geheimes Wort', name: caps } },
  leaving: 'Du gibst die Partie verloren.',
  rules: {
    gist: [
      'Ihr versteckt je ein englisches Wort mit fünf Buchstaben und feuert Salven von Wörtern auf das andere.',
      'Zu jedem Wort erfährst du die Treffer: wie viele Buchstaben genau an der richtigen Stelle stehen.',
      'Wer zuerst alle fünf Buchstaben trifft, gewinnt.',
    ],
    sections: [
      {
        title: 'Zielwörter und Salven',
        paragraphs: [
          'Wähle dein Zielwort und feuere dann eine Salve von 6 Wörtern. Die nächsten Salven haben 5, dann 4 und von da an 3 Wörter. Ihr feuert beide in derselben Runde, und die Antworten kommen, sobald beide Salven da sind.',
          'Zielwörter und Schüsse müssen fünf Buchstaben haben und im Wörterbuch stehen. Doppelte Buchstaben und wiederholte Wörter sind erlaubt. Die erste Salve deines Gegenübers siehst du erst, wenn du dein Zielwort gewählt hast.',
        ],
      },
      {
        title: 'Treffer',
        paragraphs: [
          'Jede Stelle, an der zwei Wörter denselben Buchstaben haben, ist ein Treffer (englisch „crash“); eine Antwort reicht also von 0 bis 5. Ein richtiger Buchstabe an falscher Stelle zählt nicht. Gegen SPEED erzielt ERASE 0, DEEPS 1, SEEDS 2 und STEEP 3.',
          'Das Buchstabenraster ist dein Notizzettel. Es streicht Stelle für Stelle die Buchstaben aller Wörter mit 0 Treffern und überlässt das weitere Kombinieren dir.',
        ],
      },
      {
        title: 'Der Sieg',
        paragraphs: [
          'Ein Wort mit fünf Treffern gewinnt. Gelingt das beiden in derselben Runde, gewinnt das Wort, das weiter vorn in seiner Salve steht: Setz deine beste Vermutung also an den Anfang. Ist auch das gleich, gewinnt die Salve, die zuerst am Tisch ankam. An einem gemeinsamen Gerät feuert ihr abwechselnd zuerst.',
          `Nach je ${LAST_ROUND} Salven ohne Volltreffer endet die Partie unentschieden. Als Punktestand erscheint die jeweils beste Antwort; sie entscheidet nichts. Eine Trophäe gibt es nicht, aber der Sieg bringt 25 A$ Spielgeld, außer im Duell.`,
        ],
      },
      {
        title: 'Faires Spiel',
        paragraphs: [
          'Nur dein eigenes Gerät kann dein Zielwort lesen, und es antwortet für dich. Nach einem Volltreffer oder der letzten Salve werden beide Zielwörter aufgedeckt und alle Antworten geprüft. Eine falsche Antwort verliert, ebenso ein Zielwort, das nicht im Wörterbuch steht. Trifft das beide, gewinnt niemand.',
          'Du verlierst auch, wenn du aufgibst, gehst oder die Zeit überschreitest; die Zielwörter bleiben dann verdeckt. Läuft beiden in derselben Runde die Zeit ab, gewinnt niemand. Ein Bot oder eine Vertretung kann das Zielwort eines übernommenen Platzes nicht lesen und muss aufgeben.',
        ],
      },
      {
        title: 'Als Duell',
        paragraphs: [
          'Platz 1 fordert Platz 2 heraus. Läuft beiden in derselben Runde die Zeit ab, gewinnt, wer herausgefordert wurde. Niemand darf einspringen, und der Sieg bringt keine A$.',
        ],
      },
      dictionaryText.section,
    ],
    credits: `Double Crash ist Regel 1250.12 von Ackanomic, von Guy Fawkes (Robert Shimmin). ${dictionaryText.credits}`,
  },
};
