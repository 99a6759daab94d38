import { caps, spelled } from '../../../../equipment/lettering';
import { dictionaryText } from '../../../../equipment/text/de/dictionary';
import { mover, SHORTEST_WORD } from '../../standing';
import type * as english from '../en/index';

const board: english.BoardText = {
  players: 'Reihenfolge am Tisch',
  out: 'Raus',
  letters: 'Buchstaben',
  keysHelp: 'Tippe einen Buchstaben. Pfeil links und rechts wählen die Seite, die Eingabetaste bestätigt.',
  ghostWord: (letters) => `Das Geisterwort: ${spelled(letters)}`,
  ends: { before: 'Vorn anlegen', after: 'Hinten anlegen' },
  opening: 'Jeder Buchstabe kann beginnen. Es zählen englische Wörter.',
  started: (name) => `${name} hat ein neues Wort begonnen.`,
  added: (name, letter, end) =>
    `${name} hat ${end === 'before' ? 'vorn' : 'hinten'} ${caps(letter)} angelegt.`,
  challenged: (name, against) => `${name} meint, das steckt in keinem Wort. ${against} muss eins nennen.`,
  verdict({ seat, reason, letters, rival, word = '' }, nameOf) {
    const [name, other] = [nameOf(seat), rival === undefined ? '' : nameOf(rival)];
    switch (reason) {
      case 'madeWord':
        return `${other} hat recht: ${caps(letters)} ist ein Wort. ${name} ist raus.`;
      case 'wasNoWord':
        return `${caps(letters)} ist ${letters.length < SHORTEST_WORD ? 'zu kurz' : 'kein englisches Wort'}. ${name} hat falsch protestiert und ist raus.`;
      case 'wasDefended':
        return `${other} hatte ${caps(word)}. ${name} hat falsch protestiert und ist raus.`;
      case 'badDefence':
        return `${caps(word)} steht nicht im englischen Wörterbuch. ${name} ist raus.`;
      case 'noDefence':
        return `${name} hat kein Wort mit ${caps(letters)} genannt und ist raus.`;
      case 'resigned':
        return `${name} hat aufgegeben.`;
      case 'timedOut':
        return `${name} hat die Zeit überschritten und ist raus.`;
      case 'left':
        return `${name} hat die Partie verlassen.`;
      case 'vetoed':
        return `${other} hat ein Veto gegen ${name} eingelegt.`;
    }
  },
  possible: {
    example: (word) => `${caps(word)} hätte gepasst.`,
    rare: 'Ein seltenes Wort hätte gepasst.',
    none: 'Kein englisches Wort enthält diese Buchstaben.',
  },
  protests: { word: 'Ein Wort!', impossible: 'In keinem Wort!' },
  confirm: {
    choose: 'Wähle einen Buchstaben',
    chooseOrProtest: 'Leg an oder protestiere',
    mustProtest: 'Wähle einen Protest',
    wait: 'Warte auf deinen Zug',
    letter: (letters) => `${caps(letters)} legen`,
    word: (letters) =>
      letters.length < SHORTEST_WORD
        ? 'Protest, und du bist raus: Wörter zählen ab 4 Buchstaben'
        : `Protest: ${caps(letters)} ist ein Wort`,
    impossible: (name) => `Von ${name} ein Wort fordern`,
    concede: 'Passen und ausscheiden',
    resign: 'Die Partie aufgeben',
    veto: (name) => `${name} abweisen`,
  },
  defence: {
    label: (letters) => `Ein Wort, in dem ${caps(letters)} steckt`,
    placeholder: 'Ein Versuch, englisch',
    send: 'Nennen',
    concede: 'Ich habe kein Wort',
  },
  veto: (name) => `Veto gegen ${name}`,
  resign: 'Aufgeben',
  history: { title: 'Wer raus ist', empty: 'Alle sind noch dabei.' },
};

export const text: typeof english.text = {
  board,
  ask(view) {
    if (view.viewer !== mover(view)) return 'Warte auf deinen Zug';
    if (view.defending) return 'Nenne ein Wort mit diesen Buchstaben';
    return view.letters ? 'Leg an oder protestiere' : 'Beginne ein neues Wort';
  },
  announce(event, nameOf) {
    switch (event.type) {
      case 'letter':
        return `${nameOf(event.seat)} legt an: ${spelled(event.letters)}.`;
      case 'challenge':
        return board.challenged(nameOf(event.seat), nameOf(event.against));
      case 'removal':
        return board.verdict(event.removal, nameOf);
      case 'joined':
        return `${nameOf(event.seat)} steigt ein und ist zuletzt dran.`;
    }
  },
  advise(move, { letters }) {
    switch (move.type) {
      case 'start':
        return `Beginne mit ${caps(move.letter)}.`;
      case 'add':
        return move.end === 'before'
          ? `Leg vorn ${caps(move.letter)} an, das ergibt ${caps(move.letter + letters)}.`
          : `Leg hinten ${caps(move.letter)} an, das ergibt ${caps(letters + move.letter)}.`;
      case 'protest':
        return move.grounds === 'word'
          ? `Protestiere: ${caps(letters)} ist ein Wort.`
          : `Protestiere: ${caps(letters)} steckt in keinem Wort.`;
      case 'defend':
        return `Nenne ${caps(move.word)}.`;
      case 'concede':
        return 'Gib dich geschlagen: Der Bot kennt kein solches Wort.';
      default:
        return undefined;
    }
  },
  refusals: {
    out: () => 'Das darf nur, wer noch dabei ist.',
    waitTurn: () => 'Du bist nicht am Zug.',
    begun: () => 'Das Wort ist schon begonnen. Leg vorn oder hinten an.',
    notBegun: () => 'Es liegen noch keine Buchstaben. Beginne ein Wort.',
    mustProtest: () => 'So lang ist kein Wort, du musst also protestieren.',
    mustDefend: () => 'Gegen deine Buchstaben wurde protestiert. Nenne ein Wort, das sie enthält.',
    noProtest: () => 'Niemand hat von dir ein Wort gefordert.',
    lacksLetters: (letters) => `Dein Wort muss ${caps(letters)} am Stück enthalten.`,
    noVeto: () => 'Ein Veto geht nur gegen jemanden, der nach dir eingestiegen ist und noch nicht dran war.',
    oneLetter: () => 'Nenne einen Buchstaben von A bis Z, ohne Umlaute und ß.',
    oneWord: () => 'Nenne genau ein Wort.',
    whichProtest: () => 'Schreib „protest word“ oder „protest impossible“.',
  },
  options: {},
  commands: [
    { example: '/start a', meaning: 'Ein neues Wort beginnen' },
    { example: '/before x', meaning: 'Vorn einen Buchstaben anlegen' },
    { example: '/after x', meaning: 'Hinten einen Buchstaben anlegen' },
    { example: '/protest word', meaning: 'Behaupten, dass die Buchstaben ein Wort sind' },
    { example: '/protest impossible', meaning: 'Behaupten, dass sie in keinem Wort stecken' },
    { example: '/defend supersonic', meaning: 'Dein Wort nennen' },
    { example: '/concede', meaning: 'Zugeben, dass du kein Wort hast' },
    { example: '/veto', meaning: 'Abweisen, wer zuletzt kam, oder einen Namen anhängen' },
    { example: '/resign', meaning: 'Aus der Partie aussteigen' },
  ],
  leaving: 'Du scheidest aus, und die Buchstaben auf dem Tisch werden abgeräumt.',
  rules: {
    gist: [
      'Legt reihum einen Buchstaben vorn oder hinten an das Geisterwort.',
      'Vollende kein englisches Wort ab vier Buchstaben, aber hab immer eins im Sinn: Wer nach dir kommt, darf protestieren.',
      'Wer einen Protest verliert, ist raus. Wer übrig bleibt, gewinnt.',
    ],
    sections: [
      {
        title: 'Dein Zug',
        paragraphs: [
          'Liegt nichts auf dem Tisch, beginnst du das Geisterwort mit einem beliebigen Buchstaben. Sonst legst du vorn oder hinten einen an oder protestierst gegen die Person, die zuletzt angelegt hat.',
          'Du darfst bluffen, und ein fertiges Wort schadet nur, wenn jemand protestiert. Ist das Geisterwort länger als das längste Wort im Wörterbuch mit seinen 45 Buchstaben, musst du protestieren.',
          'Während der Partie darf niemand nachschlagen.',
        ],
      },
      {
        title: '„Ein Wort!“',
        paragraphs: [
          'Ergeben die Buchstaben ein Wort aus dem Wörterbuch mit mindestens vier Buchstaben, ist raus, wer zuletzt angelegt hat, und es wird abgeräumt. Wenn nicht, bist du raus, und die Buchstaben bleiben für den nächsten Zug liegen.',
        ],
      },
      {
        title: '„In keinem Wort!“',
        paragraphs: [
          'Wer zuletzt angelegt hat, muss ein Wort nennen, das die Buchstaben am Stück enthält, so wie UPERSO in SUPERSONIC steckt. Dafür gibt es einen Versuch; ein Wort ohne diese Buchstaben wird aber nur zurückgewiesen.',
          'Steht das Wort im Wörterbuch, bist du raus. Steht es nicht darin oder kommt keins rechtzeitig, ist dein Gegenüber raus. In beiden Fällen wird abgeräumt.',
          'Nach jedem Protest geht es hinter der Person weiter, die protestiert hat.',
        ],
      },
      {
        title: 'Aussteigen',
        paragraphs: [
          'Du darfst jederzeit aufgeben oder gehen, und läuft in deinem Zug die Zeit ab, gilt das als Aufgabe. Die Buchstaben werden dann abgeräumt. Ein Protest zwischen zwei anderen wird trotzdem noch entschieden.',
        ],
      },
      {
        title: 'Später einsteigen',
        paragraphs: [
          'Einsteigen kann man, bis die letzte Person in der Reihenfolge ihren ersten Zug beginnt; man ist dann zuletzt dran. Bis zum ersten Zug eines Neuzugangs darf jeder, der schon vorher da war, ein Veto einlegen. Die Buchstaben bleiben dabei liegen. Wer raus ist, kann nicht zurückkommen.',
        ],
      },
      {
        title: 'Der Sieg',
        paragraphs: [
          'Wer übrig bleibt, bekommt einen Punkt für jede Person, die von Anfang an dabei war, mindestens aber 4 und höchstens 8. Sie kommen ins Kassenbuch des Klubs, außer im Duell. Der Gastgeber erhält 8 A$ für die Spielleitung. Haben mindestens drei begonnen, gibt es dazu eine Trophäe.',
        ],
      },
      {
        title: 'Als Duell',
        paragraphs: ['Niemand darf später einsteigen oder einspringen, und der Sieg bringt keine Punkte.'],
      },
      dictionaryText.section,
    ],
    credits: `Dieses Spiel ist Ghost, Regel 1250.9 von Ackanomic, von Guy Fawkes (Robert Shimmin). ${dictionaryText.credits}`,
  },
};
