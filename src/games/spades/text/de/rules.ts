import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Du spielst mit deinem Gegenüber, und ihr sagt beide an, wie viele Stiche ihr machen wollt. Pik ist Trumpf.',
    'Erfüllt ihr eure gemeinsame Ansage, gibt es 10 Punkte pro Stich. Sonst verliert ihr ebenso viele.',
    'Das erste Team mit 500 Punkten oder 500 Vorsprung gewinnt.',
  ],
  sections: [
    {
      title: 'Teams und Geben',
      paragraphs: [
        'Ihr spielt zu viert, die Partner sitzen einander gegenüber: Platz eins und drei gegen Platz zwei und vier. Wollt ihr die Teams wählen, ordnet die Plätze in der Lobby. Soll der Zufall entscheiden, tippt auf „Plätze auslosen“.',
        'Alle bekommen 13 Karten, das Ass ist die höchste Karte. Niemand darf verraten, welche Karten auf der Hand sind.',
      ],
    },
    {
      title: 'Ansagen',
      paragraphs: [
        'Reihum sagen alle einmal an. In der ersten Runde beginnt Platz 1, danach rückt der Beginn mit jedem Geben einen Platz nach links.',
        'Sag eine Zahl von 2 bis 13 an oder Null: das Versprechen, keinen einzigen Stich zu machen. Die Ansage 1 gibt es nicht. Die Ansagen der Partner werden addiert und dürfen zusammen über 13 liegen.',
      ],
    },
    {
      title: 'Blinde Null',
      paragraphs: [
        'Liegt dein Team zu Beginn einer Runde 200 oder mehr zurück, bleiben deine Karten verdeckt, bis du ansagst. Dann sagst du entweder Blinde Null an oder siehst sie dir an und sagst wie gewohnt an.',
        'Wer Blinde Null spielt, sieht die eigenen Karten nach dem Ansagen und gibt dem Partner eine davon. Der Partner gibt eine zurück, es darf auch dieselbe sein. Spielen beide Partner Blinde Null, wird nicht getauscht.',
      ],
    },
    {
      title: 'Stiche',
      paragraphs: [
        'Wer am höchsten angesagt hat, spielt zuerst aus. Bei gleichen Ansagen zählt die frühere, Blinde Null gilt als 0.',
        'Bediene die ausgespielte Farbe, wenn du kannst, sonst spiel eine beliebige Karte. Das höchste Pik gewinnt den Stich, ohne Pik die höchste Karte der ausgespielten Farbe. Wer den Stich macht, spielt zum nächsten aus.',
        'Pik darfst du erst ausspielen, wenn in einem früheren Stich Pik gefallen ist, es sei denn, du hast nichts anderes. Eine regelwidrige Karte wird abgelehnt, daher gibt es keine Strafe für falsches Bedienen.',
        'Zeigen deine eigenen Karten, dass alle restlichen Stiche dir gehören, egal was die anderen spielen, darfst du die Runde abkürzen. Das darf auch, wer im letzten Stich am Zug ist. Die übrigen Karten werden dann für alle gespielt und gezeigt. Verzichtest du darauf, erfährt das niemand.',
      ],
    },
    {
      title: 'Wertung',
      paragraphs: [
        'Macht ein Team mindestens so viele Stiche wie angesagt, bekommt es 10 Punkte je angesagtem Stich. Macht es weniger, verliert es ebenso viele. Eine gemeinsame Ansage ab 10 zählt doppelt, also 20 je Stich, im Guten wie im Schlechten.',
        'Jeder Überstich bringt 1 Punkt und einen Sandsack. Jeder zehnte Sandsack kostet 100. Sandsäcke werden getrennt von den Punkten gezählt, und in einer Runde können zwei Strafen fällig werden.',
        'Eine Null bringt 100, wenn sie ohne Stich bleibt, und kostet sonst 100. Bei der Blinden Null sind es jeweils 200. Die Stiche einer verlorenen Null zählen trotzdem für die Ansage des Teams.',
        'Die Ansagen 6 und 4 mit 11 Stichen bringen also 201, oder 101, wenn das Team schon neun Sandsäcke hatte. Null und 4 mit 1 und 3 Stichen bringen 40 minus 100.',
      ],
    },
    {
      title: 'Spielende',
      paragraphs: [
        'Nach einer Runde gewinnt das führende Team, wenn es mindestens 500 Punkte oder mindestens 500 Vorsprung hat. Bei 120 zu −380 ist also Schluss, bei 520 zu 520 geht es weiter. Der Gastgeber kann beide 500 durch eine andere Zahl ersetzen. Eine Trophäe gibt es nicht.',
        'Ein Team verliert auch, wenn beide Partner aufgeben. Das geht auf dem Punktezettel. Solange dein Partner nicht mitzieht, kannst du deine Aufgabe zurücknehmen. Ein Bot schließt sich der Aufgabe seines Partners in seinem nächsten Zug an.',
      ],
    },
    {
      title: 'Uhren und leere Plätze',
      paragraphs: [
        'Spielt ihr mit Uhr und deine Zeit läuft ab, wird für dich gezogen: Du siehst dir verdeckte Karten an, sagst 2 an oder gibst oder spielst eine zufällige erlaubte Karte.',
        'Ein Team verliert sofort, wenn einer der Partner dreimal in Folge die Zeit überschreitet oder beide zusammen siebenmal.',
        'Bots spielen auf leeren Plätzen und für alle, die gehen.',
      ],
    },
  ],
  credits:
    'Spades ist ein traditionelles Spiel. Diese Fassung ist Regel 1250.15 von Ackanomic, verfasst von /dev/joe (Joseph DeVincentis), in eigenen Worten nacherzählt und um unsere Auslegungen ergänzt, wo sie schweigt.',
};
