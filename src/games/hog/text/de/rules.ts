import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Alle spielen gleichzeitig. Tausch eine bis vier gleiche Karten, ohne zu sehen, was du bekommst.',
    'Hast du alle neun einer Ware, ruf zuerst Hog und kassiere ihren Wert.',
    'Alle anderen punkten mit der Größe ihres größten Satzes. Wer zuerst 60 Punkte hat, gewinnt.',
  ],
  sections: [
    {
      title: 'Das Geben',
      paragraphs: [
        'Es spielen drei bis acht. Es gibt so viele Waren wie Mitspielende und von jeder neun Karten. Alle bekommen neun, jede Karte ist also auf einer Hand.',
        'In jeder Runde haben die Waren verschiedene Werte von 15 bis 30, die alle von Anfang an sehen.',
      ],
    },
    {
      title: 'Tauschen',
      paragraphs: [
        'Für ein Angebot tippst du auf einen deiner Stapel und dann auf eine Zahl. Die anderen sehen, wie viele Karten du anbietest, aber nicht, welche. Die Karten eines Tauschs zeigen immer dieselbe Ware.',
        'Um ein Angebot anzunehmen, tippst du auf einen Stapel, der groß genug ist, und dann auf die Person. Getauscht wird sofort.',
        'Ein Angebot lässt sich nicht einfach zurückziehen. Es gilt, bis jemand es annimmt, du ein neues machst oder mit jemand anderem tauschst.',
        'Du nimmst immer ein bestimmtes Angebot an. Wurde es ersetzt oder war jemand schneller, wird nichts getauscht, und du erfährst es.',
      ],
    },
    {
      title: 'Hog rufen',
      paragraphs: [
        'Neun gleiche zählen erst, wenn du Hog rufst, und nur der erste Ruf gilt. Ein Ruf ohne alle neun wird abgelehnt und kostet nichts.',
        'Wer Hog gerufen hat, bekommt den Wert der Ware. Alle anderen bekommen einen Punkt je Karte ihres größten Satzes: Sieben von einer Ware und zwei von einer anderen ergeben 7.',
        'Die Partie endet, wenn jemand 60 Punkte hat oder so viele, wie der Tisch gewählt hat. Schaffen es mehrere zugleich, gewinnt die höchste Punktzahl, und bei Gleichstand folgt noch eine Runde.',
        'Wer gewinnt, erhält eine Jade-Grapefruit.',
      ],
    },
    {
      title: 'Abwesende',
      paragraphs: [
        'Mit Abwesenden kannst du tauschen, als hätten sie ein Angebot gemacht: Tippe auf einen Stapel, die Person und eine Zahl. Sie gibt aus ihrem kleinsten Satz, der groß genug ist, bei Gleichstand entscheidet der Zufall. Hat sie keinen, wird nichts getauscht. Hat sie ein Angebot dieser Größe, bekommst du das.',
        'Als abwesend giltst du, solange dein Gerät nicht verbunden ist, und ebenso vom Ablauf deiner Zeit bis zu deiner nächsten Aktion. Läuft die Zeit für alle ab, endet die Runde ohne Hog, und für alle zählt ihr größter Satz.',
        'Wer geht, bleibt abwesend, bekommt weiter Karten und darf zurückkommen, kann bis dahin aber nicht gewinnen. Bleibt nur eine Person übrig, gewinnt sie.',
      ],
    },
    {
      title: 'Ein faires Rennen',
      paragraphs: [
        'Züge zählen in der Reihenfolge, in der sie den Gastgeber erreichen. Seine eigenen werden so lange zurückgehalten, wie die eines typischen Gastes brauchen, er hat also keinen Vorteil. Bots lassen sich für jeden Zug ein paar Sekunden Zeit.',
        'An einem einzigen Gerät geht es reihum. Ein Zug ist ein Angebot, ein Tausch, der Ruf Hog oder Warten.',
      ],
    },
    {
      title: 'Spielen im Chat',
      paragraphs: [
        'Deine Karten sind von 1 bis 9 nummeriert, wie es unter jedem Stapel steht. /b 345 bietet die Karten 3, 4 und 5 an, /b 345 Ann tauscht sie mit Ann. Das Wort hog allein ist der Ruf.',
      ],
    },
  ],
  credits:
    'Hog folgt der Anleitung von SinbadHogBot, einem Spiel für den Chatraum. Die Feldfrüchte und ihre Bilder stammen von Parlour.',
};
