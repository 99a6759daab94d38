import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'In jeder Runde ändern alle geheim eine Zelle. Dann entstehen und sterben Zellen wie in Conways Spiel des Lebens.',
    'Wessen Virus danach die meisten Zellen befällt, bekommt einen Punkt. Bei Gleichstand gibt es keinen.',
    'Es gewinnt, wer zuerst 10 Punkte hat oder zuletzt übrig ist.',
  ],
  sections: [
    {
      title: 'Das Raster',
      paragraphs: [
        'Es spielen zwei bis zwanzig Personen. Ein Feld ist leer oder enthält eine Zelle. Eine Zelle ist gesund und grau, oder sie ist mit dem Virus einer Person infiziert und zeigt deren Farbe und Buchstaben.',
        'Zu Beginn sind 20 Zellen über 10 × 10 Felder verstreut, pro Person ist eine davon infiziert. Bei mehr als zehn Personen gibt es für jede zwei Zellen und mindestens zehn Felder.',
        'Das Raster hat keinen Rand, aber spielen darfst du nur im aktiven Bereich, den das Brett zeigt: dem kleinsten Rechteck, das um alle Zellen zwei leere Ringe lässt. Er wird nach jeder Generation neu bestimmt. Ein Feld heißt nach Spalte und Zeile, etwa 3,-1, und behält seinen Namen.',
      ],
    },
    {
      title: 'Dein Zug',
      paragraphs: [
        'Setzen: Tippe auf ein leeres Feld, um dort eine neue eigene Zelle zu setzen. Infizieren: Tippe auf eine gesunde Zelle, und sie gehört dir.',
        'Oder tippe auf eine eigene Zelle. „Ziehen“ bewegt sie auf ein leeres Nachbarfeld, auch diagonal. „Zerstören“ entfernt sie. „Heilen“ macht sie gesund. Du darfst auch passen.',
        'In deiner ersten Runde hast du bis zu drei Aktionen, nur Setzen oder Infizieren und auf verschiedenen Feldern. Du bestätigst sie zusammen.',
        'Die Züge bleiben geheim, bis alle gezogen haben, und lassen sich nach dem Bestätigen nicht ändern. Für jeden gilt das Raster vom Beginn der Runde: Ein Feld, das jemand gerade räumt, kannst du also nicht nutzen.',
        'Aktionen stehen im Konflikt, wenn sie auf dasselbe Feld setzen oder ziehen oder dieselbe Zelle infizieren. Dann findet keine davon statt, und eine ziehende Zelle bleibt, wo sie war.',
      ],
    },
    {
      title: 'Eine Generation',
      paragraphs: [
        'Nach den Zügen zählen für alle Felder zugleich ihre acht Nachbarfelder. Eine Zelle mit zwei oder drei Nachbarn überlebt. Mit weniger stirbt sie an Einsamkeit, mit mehr an Enge.',
        'Auf einem leeren Feld mit genau drei Nachbarn entsteht eine Zelle. Sie ist infiziert, wenn unter diesen dreien genau ein Virus vorkommt, und sei es in nur einer Zelle. Kommt keines vor oder mehr als eines, ist sie gesund.',
        'Aus der Zeile A, gesund, gesund wird also die Spalte A, gesund, A. Aus der Zeile A, A, B wird die Spalte gesund, A, gesund.',
        'Sterben alle Zellen, wie es zwei einzelnen ergeht, kommt ein gesunder Viererblock in die Mitte.',
        'Die Vorschau zeigt die nächste Generation, als zögest nur du: Blasse Zellen würden sterben, kleine gestrichelte entstehen. Tippe auf eine fremde Zelle, um den Grund zu sehen.',
      ],
    },
    {
      title: 'Wertung und Spielende',
      paragraphs: [
        'Eine Runde endet in dieser Reihenfolge: Züge, Generation, neuer aktiver Bereich, Punkt, Sieg, Ausrottung.',
        'Wer die meisten infizierten Zellen hat, bekommt einen Punkt, außer bei Gleichstand. Zehn Punkte gewinnen.',
        'Ausrottung: Ab dem Ende von Runde 11 scheidet aus, wer keine Zelle hat, es sei denn, niemand hat eine. Bis dahin kommst du durch Setzen oder Infizieren immer zurück.',
        'Wer zuletzt übrig ist, gewinnt. Scheiden die Letzten zugleich aus, entscheidet unter ihnen das Los.',
        'Nach 100 Runden gewinnt, wer noch dabei ist und die meisten Punkte hat, bei Gleichstand die meisten Zellen. Steht es auch dann gleich, wird der Sieg geteilt. Wer allein ein Spiel gewinnt, das mindestens zu dritt begann, erhält die Trophäe. Der Gastgeber bekommt 10 A$ Spielgeld für die Spielleitung.',
      ],
    },
    {
      title: 'Einsteigen und Aussteigen',
      paragraphs: [
        'Wer in dieser Partie noch nicht mitgespielt hat, darf in den ersten zehn Runden einsteigen und bekommt die drei Eröffnungsaktionen. Wer für die laufende Runde zu spät kommt, beginnt in der nächsten. Eine Partie hat insgesamt zwanzig Plätze, verlassene mitgezählt.',
        'Steigst du aus, bleibt dein Virus auf dem Raster, spielt aber nicht um den Punkt mit. Wer neu dazukommt, darf es jederzeit übernehmen: mit seinen Zellen, ohne seine Punkte und mit einer gewöhnlichen Aktion statt der drei zur Eröffnung.',
        'Hat es bis zum Ende der Runde nach deinem Ausstieg niemand übernommen, werden seine Zellen direkt vor den Zügen dieser Runde gesund. Länger bleibt es nur, solange jemand Neues noch überlegt.',
      ],
    },
    {
      title: 'Zeitablauf',
      paragraphs: [
        'Die Uhr läuft nur, wenn der Tisch ein Tempo wählt. Ist deine Zeit um, passt du. Wer einsteigt und nicht rechtzeitig wählt, beginnt mit einem neuen Virus oder übernimmt nach Runde 10 das erste freie.',
        'Die App leitet das Spiel. Auf mehreren Geräten bleibt ein Zug auch für den Gastgeber versiegelt. An einem gemeinsamen Gerät zieht ihr nacheinander hinter dem Vorhang.',
      ],
    },
    {
      title: 'Als Duell',
      paragraphs: [
        'Niemand darf einsteigen, auch nicht, um ein verlassenes Virus zu übernehmen, und niemand darf sich vertreten lassen.',
      ],
    },
  ],
  credits:
    'Nach Regel 1250.16 von Ackanomic, verfasst von /dev/joe (Joseph DeVincentis), auf der Grundlage von John Conways Spiel des Lebens.',
};
