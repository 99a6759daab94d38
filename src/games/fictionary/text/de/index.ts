import { list } from '../../../../equipment/text/de/grammar';
import { wordnetCredits } from '../../../../equipment/text/de/wordnet';
import { DEFAULT_WORD, LONGEST_DEFINITION, LONGEST_WORD } from '../../papers';
import type { Phase } from '../../shapes';
import type * as english from '../en/index';

const ASKS: Record<Phase, string> = {
  word: 'Wähle ein ausgefallenes Wort',
  bluff: 'Schreib eine Definition',
  list: 'Prüfe die Definitionen',
  vote: 'Stimm für die echte',
  reveal: 'Die Lösung wird aufgedeckt',
  over: 'Die Partie ist vorbei',
};

const board: english.Words = {
  left: 'Gegangen',
  brainiac: 'Superhirn',
  heading: (round, name) => `Runde ${round} · Superhirn: ${name}`,
  goal: (target) => `Ziel: ${target} Punkte`,
  noWord: '· · ·',
  waiting: {
    word: 'Das Superhirn blättert im Lexikon.',
    bluff: 'Die Bluffs werden geschrieben.',
    list: 'Das Superhirn liest die Definitionen.',
    vote: '',
    reveal: 'Gleich löst das Superhirn auf.',
    over: '',
  },
  handedIn: (count, of) => `${count} von ${of} abgegeben`,
  yours: (text) => `Dein Bluff: ${text}`,
  truth: (text) => `Es bedeutet: ${text}`,
  offers: 'Englische Wörter zur Auswahl',
  moreWords: 'Andere Wörter',
  bringOwn: 'Eigenes Wort',
  takeOffered: 'Einen Vorschlag nehmen',
  chooseWord: 'Wähle ein Wort',
  playWord: (word) => `„${word}“ spielen`,
  ownWord: 'Dein Wort',
  ownMeaning: 'Seine Definition aus einem Lexikon',
  post: 'Senden',
  bluffLabel: (word) => `Was könnte „${word}“ bedeuten?`,
  bluffHint: 'Kling wie ein Lexikon. Dein Name bleibt bis zur Auflösung geheim.',
  inEnglish: 'Die echte Definition ist englisch, also schreib auch du auf Englisch.',
  handIn: 'Abgeben',
  bluffs: 'Abgegebene Definitionen',
  markHint: 'Markiere, was stimmt oder dasselbe sagt wie eine andere.',
  verdictOn: (number) => `Definition ${number} ist`,
  unique: 'Ein Bluff',
  isRight: 'Richtig',
  sameAs: (number, text) => `Wie ${number}: ${text}`,
  postList: 'Mischen und zeigen',
  endEasy: 'Zu leicht: Runde beenden',
  entries: 'Definitionen',
  knewIt: (name) => `${name} wusste es und stimmt nicht mit ab.`,
  duplicates: 'Gleiche Bluffs stehen nur einmal in der Liste.',
  own: 'Von dir',
  votedBy: (voters) => `Stimmen: ${list(voters)}`,
  chooseEntry: 'Wähle eine Definition',
  vote: (number, own) => (own ? 'Ködern: für deine stimmen' : `Für ${number} stimmen`),
  theTruth: 'Die Wahrheit',
  bluffBy: (authors) => `Bluff von ${list(authors)}`,
  foundBy: (voters) => `erkannt von ${voters.length > 0 ? list(voters) : 'niemandem'}`,
  fooled: (voters) => `täuschte ${voters.length > 0 ? list(voters) : 'niemanden'}`,
  sheeped: (voters) => `Köderstimme von ${list(voters)}`,
  easy: (knowers) => `${list(knowers)} wussten es. Spott für das Superhirn!`,
  void: 'Das Superhirn hat keine gültige Liste geliefert und verliert 4. Die Runde zählt nicht.',
  goOn: 'Nächste Runde',
  lastRound: 'Vorige Runde',
};

export const text: typeof english.text = {
  board,
  ask: ({ phase }) => ASKS[phase],
  announce(event, nameOf) {
    switch (event.type) {
      case 'word':
        return `Das Wort ist „${event.word}“.`;
      case 'listed':
        return [
          'Die Liste liegt aus.',
          ...event.right.map((seat) => board.knewIt(nameOf(seat))),
          ...(event.duplicates ? [board.duplicates] : []),
        ].join(' ');
      case 'voted':
        return `${nameOf(event.seat)} stimmt für ${event.entry + 1}.`;
      case 'late':
        return `${nameOf(event.seat)} hat die Zeit überschritten und verliert einen Punkt.`;
      case 'ended':
        return event.ending === 'void' ? board.void : `„${event.word}“ bedeutet: ${event.truth}.`;
    }
  },
  refusals: {
    notNow: () => 'Das gehört zu einem anderen Schritt der Runde.',
    badWord: () => `Nenne ein Wort mit höchstens ${LONGEST_WORD} Buchstaben.`,
    badDefinition: () => `Schreib eine Definition mit höchstens ${LONGEST_DEFINITION} Zeichen.`,
    badList: () => 'Diese Liste passt nicht zu den abgegebenen Definitionen.',
    noSuchEntry: () => 'Stimm mit der Nummer einer Definition aus der Liste ab.',
    wrongNote: () => 'Das wurde für eine andere Runde oder Person geschrieben.',
  },
  options: { target: { label: 'Punkte bis zum Spielende' } },
  commands: [
    { example: '/word ing: a meadow', meaning: 'Als Superhirn ein Wort nennen und seine Bedeutung notieren' },
    { example: '/bluff a small hat', meaning: 'Eine Definition abgeben' },
    { example: '/vote 2', meaning: 'Für eine Definition stimmen' },
  ],
  holdings: { truth: { label: 'Wahrheit' }, bluff: { label: 'Bluff' } },
  leaving:
    'Ein Bot spielt die Runde für dich zu Ende, dann entfällt dein Platz. Du kannst nicht mehr gewinnen.',
  rules: {
    gist: [
      'Das Superhirn nennt ein ausgefallenes Wort, und alle anderen erfinden eine Definition.',
      'Du bekommst 2 Punkte, wenn du die echte wählst, und 1 für jede Stimme für deine.',
      'Hat jemand 25 und waren alle gleich oft Superhirn, gewinnt die höchste Punktzahl.',
    ],
    sections: [
      {
        title: 'Das Wort',
        paragraphs: [
          'Reihum ist eine Person das Superhirn, die übrigen bluffen. Das Superhirn nimmt eines der Wörter, die die App vorschlägt, oder bringt ein eigenes mit und schreibt dessen Definition aus einem Lexikon ab.',
          'Die Wörter und Definitionen der App sind englisch, auch wenn die App Deutsch spricht, und Bots schreiben nur Englisch. Wollt ihr auf Deutsch spielen, bringt eigene Wörter mit.',
          'Bis zur Auflösung darf niemand das Wort nachschlagen oder danach fragen. Das ist Ehrensache.',
          `Wer blufft, gibt eine Definition mit höchstens ${LONGEST_DEFINITION} Zeichen ab. Nur das Superhirn kann sie lesen. Selbst das Gerät des Gastgebers kann es nur, wenn es den Platz des Superhirns spielt.`,
        ],
      },
      {
        title: 'Die Liste',
        paragraphs: [
          'Das Superhirn markiert jede Definition, die im Kern stimmt, und alle, die dasselbe sagen. Wortgleiche gelten als markiert.',
          'Sind zwei oder mehr richtig, bringt jede davon 3 Punkte, das Superhirn wird verspottet, und die Runde endet. Ist nur eine richtig, bringt sie 4 Punkte und kommt nicht auf die Liste; wer sie geschrieben hat, stimmt nicht mit ab.',
          'Von gleichen Bluffs bleibt ein zufällig gewählter, und der Tisch erfährt, dass es welche gab. Leere Zettel entfallen. Das Gerät des Superhirns mischt den Rest mit der echten Definition, alles kleingeschrieben und ohne Schlusspunkt.',
        ],
      },
      {
        title: 'Abstimmung und Wertung',
        paragraphs: [
          'Abgestimmt wird offen, in beliebiger Reihenfolge. Du darfst für deinen eigenen Bluff stimmen, um andere in die Irre zu führen. Das heißt Ködern, und die Stimme bringt nichts ein.',
          'Eine Stimme für die Wahrheit bringt 2 Punkte. Für jede fremde Stimme für deinen Bluff bekommst du 1. Haben mehrere denselben Bluff geschrieben, zählen seine Stimmen für sie alle, außer denen aus ihrem eigenen Kreis. Findet niemand die Wahrheit, bekommt das Superhirn 2.',
          'Ein Beispiel: Ann und Ben haben denselben Bluff geschrieben. Ann und Cai stimmen dafür, Ben für den von Cai und Dev für die Wahrheit. Ann, Ben und Cai bekommen je 1 Punkt, Dev 2.',
          'Über eine Definition mit der falschen Wortart darf gelacht werden.',
        ],
      },
      {
        title: 'Der Sieg',
        paragraphs: [
          'Die Partie endet, wenn alle gleich oft Superhirn waren und jemand 25 Punkte hat oder so viele, wie der Gastgeber festgelegt hat. Die höchste Punktzahl gewinnt. Bei Gleichstand gewinnt niemand.',
          'Sie endet auch, wenn das Superhirn einmal reihum gewechselt hat, ohne dass eine Definition abgegeben wurde, oder wenn weniger als drei übrig sind.',
          'Der Sieg bringt eine Jade-Grapefruit und 1 A$ Spielgeld je Punkt. Wer sich die höchste Punktzahl teilt, bekommt je 12 A$, sofern sie das Ziel erreicht. Der Klub zahlt höchstens 50 A$ pro Partie.',
        ],
      },
      {
        title: 'Zeit überschreiten und gehen',
        paragraphs: [
          `Ein versäumter Schritt kostet 1 Punkt. Ein Superhirn ohne Wort spielt „${DEFAULT_WORD.word}“, eine fehlende Definition ist ein leerer Zettel, und eine fehlende Stimme gilt als Ködern.`,
          'Ein Superhirn, das keine Liste zeigt, eine Definition verändert oder die Wahrheit weglässt, verliert insgesamt 4. In dieser Runde gewinnt niemand etwas; wer zu spät war, bekommt den Abzug trotzdem. Dasselbe gilt, wenn sich die Antworten nicht öffnen lassen, weil das Superhirn fort ist oder jemand anderes den Platz übernommen hat.',
          'Gehst du, spielt ein Bot die Runde zu Ende, dann entfällt dein Platz. Bots bluffen mit den Definitionen anderer Wörter, stimmen ab, ohne nachzuschlagen, und bemerken als Superhirn nur wortgleiche Antworten.',
        ],
      },
    ],
    credits: `Nach Fictionary, Regel 1250.10 von Ackanomic, verfasst von Malenkai (Randy Hall). ${wordnetCredits}`,
  },
};
