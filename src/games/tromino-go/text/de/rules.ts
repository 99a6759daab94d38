import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Legt abwechselnd L-förmige Steine aneinander, aber nie an einen mit demselben Buchstaben.',
    'Eine Runde endet, sobald eine Gruppe eingeschlossen ist. Wer weniger eingeschlossene Steine hat, erhält die Differenz.',
    'Wer zuerst 7 Punkte hat, gewinnt.',
  ],
  sections: [
    {
      title: 'Steine und Buchstaben',
      paragraphs: [
        'Ihr spielt zu zweit auf einem Raster ohne Rand. Ein Stein ist ein L aus drei Feldern und darf beliebig gedreht werden. Steine berühren sich, wenn sie die Seite eines Feldes teilen: Das ist eine Kante. Ecken zählen nicht.',
        'Jeder Stein trägt einen Buchstaben. A, B und C wechseln reihum, während ihr abwechselnd legt, und wer die Runde beginnt, hat die Großbuchstaben. Die Folge lautet also A, b, C, a, B, c und wieder von vorn.',
        'Wer die erste Runde beginnt, entscheidet das Los. Danach beginnt, wer die vorige Runde verloren hat, und nach einem Unentschieden, wer nicht begonnen hatte.',
        'Punkte markieren die Felder, die dein Stein bedecken kann. Tippe auf einen und dann auf „Drehen“ oder noch einmal auf das Feld, um die anderen Lagen zu sehen. Oder tippe auf die drei gewünschten Felder. Dann bestätige.',
      ],
    },
    {
      title: 'Die ersten vier Steine',
      paragraphs: [
        'Der erste liegt beliebig. Jeder der nächsten drei muss den Stein direkt vor ihm an mindestens zwei Kanten berühren.',
        'Der dritte darf den ersten nicht berühren und der vierte nicht den zweiten. Der vierte darf den ersten berühren, obwohl beide denselben Buchstaben tragen.',
      ],
    },
    {
      title: 'Ab dem fünften Stein',
      paragraphs: [
        'Dein Stein muss einen gegnerischen berühren und insgesamt an mindestens zwei Kanten anliegen, gleich an wessen Steinen. Er darf keinen Stein mit demselben Buchstaben berühren, egal wem der gehört.',
        'Passen darfst du nur, wenn du keinen gültigen Zug hast. Der Buchstabe wechselt trotzdem.',
      ],
    },
    {
      title: 'Einschließen',
      paragraphs: [
        'Leere Felder ohne waagerechten oder senkrechten Weg nach draußen sind Niemandsland und werden schraffiert. Eine Lücke über Eck ist kein Ausweg. Im Niemandsland darfst du legen.',
        'Eine Kante, die weder an einen Stein noch an Niemandsland grenzt, ist eine Außenkante und wird golden gezeichnet. Deine Steine, die einander berühren, bilden eine Gruppe, und eine Gruppe ganz ohne Außenkante ist eingeschlossen. Tippe auf einen Stein, um zu sehen, wie viele seine Gruppe noch hat.',
        'Die Runde endet, sobald irgendeine Gruppe eingeschlossen ist, egal durch wen. Wer weniger eingeschlossene Steine hat, erhält die Differenz als Punkte; bei gleich vielen endet sie unentschieden. Es kann sich also lohnen, einen eigenen Stein einzuschließen, wenn das mehr gegnerische trifft oder eine größere Gruppe rettet.',
      ],
    },
    {
      title: 'Steine versetzen',
      paragraphs: [
        'Liegen 30 Steine, nach wie vielen Zügen auch immer, kommen keine mehr hinzu. Stattdessen versetzt du einen eigenen mit dem fälligen Buchstaben. Er muss eine Außenkante haben, und die übrigen müssen ohne ihn zusammenhängen.',
        'Er muss an eine andere Stelle, nach denselben Regeln wie ein neuer Stein. Wird eine Runde nach Beginn des Versetzens durch Einschließen gewonnen, zählt sie doppelt. Beendet der dreißigste Stein sie, zählt sie einfach.',
        'Wird sechsmal in Folge gepasst oder 60 Züge lang versetzt, endet die Runde unentschieden.',
      ],
    },
    {
      title: 'Aufgeben',
      paragraphs: [
        'Du darfst jederzeit anbieten, die Runde für 1 bis 7 Punkte aufzugeben. Das ist kein Zug, und das Spiel geht weiter. Das Angebot gilt für den Rest der Runde: Du kannst es erhöhen, aber nicht zurücknehmen.',
        'Dein Gegenüber darf jederzeit annehmen. Das beendet die Runde und bringt genau so viele Punkte, nie verdoppelt. Ein Bot entscheidet, wenn er am Zug ist.',
      ],
    },
    {
      title: 'Spielende',
      paragraphs: [
        'Wer zuerst 7 Punkte erreicht, gewinnt. Eine Trophäe gibt es nicht, aber Spielgeld: 2 A$ für jeden Punkt Vorsprung, außer im Duell. Der Gastgeber erhält für die Spielleitung 1 A$ pro beendeter Runde, höchstens 10 A$.',
        'Die Uhr läuft nur, wenn der Tisch ein Tempo wählt. Ist deine Zeit um oder steigst du aus, verlierst du die ganze Partie, und dein Gegenüber wird ausgezahlt, als hätte es 7 Punkte.',
        'Die App leitet das Spiel und weist einen ungültigen Zug ab, bevor er geschieht.',
      ],
    },
    {
      title: 'Als Duell',
      paragraphs: [
        'Niemand darf sich vertreten lassen, und der Sieg bringt keine A$. Die Spielleitung wird trotzdem bezahlt.',
      ],
    },
  ],
  credits:
    'Ein Spiel von Sid Sackson, erschienen im Juni 1994 in der Zeitschrift „Games“. Diese Regeln folgen Regel 1250.11 von Ackanomic, bearbeitet von /dev/joe (Joseph DeVincentis).',
};
