import { dictionaryText } from '../../../../equipment/text/de/dictionary';
import { list } from '../../../../equipment/text/de/grammar';
import { wordnetCredits } from '../../../../equipment/text/de/wordnet';
import { LONGEST_WORD } from '../../answers';
import { MOST_CYCLES, MOST_TIED_CYCLES, MOST_TRIES } from '../../rules';
import type { Phase } from '../../shapes';
import type * as english from '../en/index';

const ASKS: Record<Phase, string> = {
  start: 'Wähle das erste Wort',
  pose: 'Nenne ein Wort, zwei Ecken weiter',
  vet: 'Hängen sie direkt zusammen?',
  guess: 'Finde die Brücke',
  open: 'Deine Brücke wird gezeigt',
  rule: 'Bewerte die Antworten',
  over: 'Die Partie ist vorbei',
};

const board: english.Words = {
  goal: (target) => `Ziel: ${target} Punkte`,
  left: 'Gegangen',
  judge: 'Schiedsrichter',
  linker: 'Sphinx',
  heading: (round, name) => `Runde ${round} · Sphinx: ${name}`,
  unknown: '?',
  chain: (from, link, to) =>
    to
      ? `Von ${from} zu ${to}. Die Brücke ist ${link ?? 'verdeckt'}.`
      : `Von ${from} zu einem Wort, das noch kommt.`,
  example: { heading: 'Zum Beispiel', from: 'Apfel', link: 'Baum', to: 'Haus' },
  scoring: 'Jede gute Brücke bringt 1 Punkt, oder 2, wenn nur du sie hast.',
  blank: '· · ·',
  waiting: {
    start: 'Der Schiedsrichter wählt das erste Wort.',
    pose: 'Die Sphinx denkt sich ein Wort aus.',
    vet: 'Liegen die beiden Wörter zu nah?',
    guess: 'Die Ratenden suchen die Brücke.',
    open: 'Gleich zeigt die Sphinx ihre Brücke.',
    rule: 'Die Antworten werden bewertet.',
    over: '',
  },
  sentBack: (words) => `Zurückgewiesen, weil zu nah: ${list(words)}`,
  firstWord: 'Ein geläufiges englisches Wort zum Start',
  begin: 'Beginnen',
  suggest: 'Englischer Vorschlag',
  noSuggestion: 'Die App kennt keine Brücke von diesem Wort.',
  yourLink: (from) => `Deine geheime Brücke von „${from}“`,
  yourWord: 'Das Wort, zu dem sie führt',
  post: 'Senden',
  vetQuestion: (from, to) => `Passen „${from}“ und „${to}“ schon von allein zusammen?`,
  vetChoices: 'Dein Urteil',
  allow: 'Nein: gelten lassen',
  direct: 'Ja: zurückweisen',
  vetAdvice: (linked) =>
    `Hinweis: Die englische Wortliste der App verbindet sie ${linked ? 'direkt' : 'nicht direkt'}.`,
  confirm: 'Bestätigen',
  guessLabel: (from, to) => `Was verbindet „${from}“ und „${to}“?`,
  seal: 'Versiegeln',
  pass: 'Ich finde keine',
  confirmPass: 'Diese Runde passen',
  answers: 'Antworten',
  ruleHint: 'Tippe jedes Wort an, das die beiden nicht verbindet.',
  links: 'Verbindet sie',
  fails: 'Verbindet nicht',
  known: 'in der Wortliste der App',
  formOf: (word) => `„${word}“ zählt als`,
  ownWord: 'Eigenes Wort',
  sameAs: (word) => `Wie ${word}`,
  giveRuling: 'Urteil abgeben',
  linkerOf: (name) => `${name} (Sphinx)`,
  noWord: 'In dieser Runde galt kein Wort.',
  stumped: 'Niemand hat eine Brücke gefunden.',
  names: list,
  goOn: 'Nächste Runde',
  lastRound: 'Vorige Runde',
};

export const text: typeof english.text = {
  board,
  ask: ({ phase }) => ASKS[phase],
  announce(event) {
    if (event.type === 'posed') return `Von „${event.from}“ zu „${event.to}“.`;
    if (event.type === 'sentBack') return `„${event.word}“ liegt zu nah und wird zurückgewiesen.`;
    return event.accepted.length > 0 ? `Anerkannt: ${list(event.accepted)}.` : 'Die Runde endet ohne Brücke.';
  },
  refusals: {
    notNow: () => 'Das gehört zu einem anderen Schritt der Runde.',
    badWord: () => `Nenne ein Wort mit höchstens ${LONGEST_WORD} Buchstaben.`,
    notInDictionary: () => 'Das erste Wort muss im englischen Wörterbuch stehen.',
    inPlay: () => 'Die beiden Wörter und ihre Brücke müssen alle verschieden sein.',
    sentBack: () => 'Dieses Wort wurde schon zurückgewiesen.',
    wrongNote: () => 'Diese Brücke wurde für ein anderes Wort notiert.',
    noSuchAnswer: () => 'Diese Antwort hat niemand gegeben.',
  },
  options: { ceiling: { label: 'Obergrenze des Punkteziels' } },
  commands: [
    { example: '/start blue', meaning: 'Als Schiedsrichter das erste Wort wählen' },
    { example: '/pose wine via bottle', meaning: 'Als Sphinx ein Wort nennen und die Brücke notieren' },
    { example: '/allow', meaning: 'Das Wort der Sphinx gelten lassen' },
    { example: '/direct', meaning: 'Es als zu nah zurückweisen' },
    { example: '/link bottle', meaning: 'Deine Antwort versiegeln' },
    { example: '/pass', meaning: 'Keine Antwort geben' },
    {
      example: '/rule -cork ?glass cups=cup',
      meaning: 'Antworten ablehnen, offenlassen oder zusammenlegen und den Rest anerkennen',
    },
  ],
  holdings: { link: { label: 'Brücke' } },
  leaving: 'Du scheidest aus und kannst nicht gewinnen. Bist du Schiedsrichter, stimmt fortan der Tisch ab.',
  rules: {
    gist: [
      'Die Sphinx nennt ein Wort, das nur eine versteckte Brücke mit dem letzten verbindet: Apfel, (Baum), Haus.',
      'Eine Brücke bringt 1 Punkt, oder 2, wenn nur du sie hast. Bleiben alle ratlos, punktet die Sphinx kräftig.',
      'Das Ziel sind 5 Punkte je Person, höchstens 30. Waren alle gleich oft Sphinx, gewinnt, wer es erreicht hat und führt.',
    ],
    sections: [
      {
        title: 'Das Wort der Sphinx',
        paragraphs: [
          'Der Schiedsrichter wählt das erste Wort aus dem Wörterbuch; gibt es keinen, wählt die App. Dann ist reihum eine Person die Sphinx, und die anderen raten.',
          'Dieses erste Wort ist englisch, ebenso die Vorschläge der App und alles, was Bots schreiben oder verstehen. Danach darf ein Tisch ohne Bots in jeder Sprache spielen.',
          'Die Sphinx nennt ein Wort, das „Hä?-Wort“, und notiert geheim eine Brücke, die zu ihm und zum Wort davor passt. Die beiden selbst dürfen nicht zusammenhängen. Von Apfel zu Haus geht, über Baum; von Apfel zu Birne nicht.',
          `Ein direkt verbundenes Wort wird straflos zurückgewiesen. Nach ${MOST_TRIES} solchen Wörtern endet die Runde ohne Punkte. Jede Runde geht vom letzten gültigen Wort aus.`,
        ],
      },
      {
        title: 'Wertung',
        paragraphs: [
          'Alle Ratenden versiegeln eine Antwort oder passen. Jedes Wort, das die beiden verbindet, bringt 1 Punkt, ob es das der Sphinx ist oder nicht. Es bringt 1 mehr, wenn niemand sonst es geraten hat, außer zu zweit.',
          'Großschreibung und Leerzeichen sind egal, und Formen eines Wortes wie Baum und Bäume werden beim Bewerten zusammengelegt. Antworten also drei mit Baum, baum und Garten und gilt alles, bekommen sie 1, 1 und 2.',
          'Findet niemand eine Brücke und wird die der Sphinx anerkannt, bekommt sie einen Punkt weniger, als Personen mitspielen, sie selbst mitgezählt. Wird ihre Brücke abgelehnt oder lässt sie sich nicht zeigen, verliert die Sphinx 3.',
        ],
      },
      {
        title: 'Bewerten',
        paragraphs: [
          'Das Wort des Schiedsrichters gilt. Ohne ihn wird geheim abgestimmt: die Ratenden darüber, ob ein Wort zu nah liegt, und alle über jede Antwort außer der eigenen. Gleichstand heißt anerkannt. Zwei Antworten zusammenzulegen braucht eine Mehrheit unter der Sphinx und den Ratenden, die keine davon gegeben haben.',
          'Die englische Liste der App mit Zusammensetzungen und Synonymen berät nur und entscheidet nie. Bots spielen nach dieser Liste. Bei Antworten, die darin fehlen, enthalten sie sich; was auch nicht im englischen Wörterbuch steht, lehnen sie ab.',
        ],
      },
      {
        title: 'Der Sieg',
        paragraphs: [
          'Das Ziel sind 5 Punkte je Person, höchstens 30 oder so viele, wie der Gastgeber festgelegt hat. Waren alle gleich oft Sphinx und hat jemand es erreicht, gewinnt, wer allein führt.',
          `Bei Gleichstand folgt ein weiterer Durchgang, höchstens ${MOST_TIED_CYCLES}; danach gewinnt niemand. Die Partie endet auch nach einem Durchgang ohne gültiges Wort oder nach ${MOST_CYCLES} Durchgängen, und dann gewinnt, wer allein führt.`,
          'Haben mindestens drei begonnen, bringt der Sieg eine Jade-Grapefruit.',
        ],
      },
      {
        title: 'Zeit überschreiten und gehen',
        paragraphs: [
          'Nennt die Sphinx nicht rechtzeitig ein Wort, verliert sie 3, sofern sie nicht abwesend ist, und die Runde endet. Eine fehlende Antwort gilt als gepasst. Eine fehlende Stimme zählt nicht, und ein schweigender Schiedsrichter erkennt alles an.',
          'Wer geht, scheidet aus und zählt für das Ziel nicht mehr mit. Wer allein übrig bleibt, gewinnt. Geht der Schiedsrichter, stimmt stattdessen der Tisch ab.',
        ],
      },
      dictionaryText.section,
    ],
    credits: `Nach Word un-association, Regel 1250.19 von Ackanomic, verfasst von The Gingham Wearer (Tom Walmsley). ${wordnetCredits} ${dictionaryText.credits}`,
  },
};
