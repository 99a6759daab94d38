import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'In jeder Runde ist eine Person Deus und legt geheim fest, welche Karte als nächste folgen darf.',
    'Die anderen sind Forscher: Probiert Karten aus, findet die Regel und leert eure Hand.',
    'Je weniger Karten dir bleiben, desto mehr Punkte bekommst du. Die höchste Summe gewinnt.',
  ],
  sections: [
    {
      title: 'Deus und die Regel',
      paragraphs: [
        'Alle sind einmal Deus, in Sitzordnung, sofern der Tisch nicht weniger Runden wählt. Die Regel darf nur von den bisher richtig gelegten Karten abhängen, auch von früheren desselben Versuchs.',
        'Deus wählt eine Regel aus dem Katalog oder baut eine, dann beurteilt das Gerät jeden Versuch. Oder Deus schreibt eine Regel mit bis zu 300 Zeichen und urteilt selbst. Kein anderes Gerät kann die Regel lesen, bis sie am Ende der Runde allen gezeigt wird.',
        'Deus sagt an, welches Blatt gilt (sofern der Tisch es nicht festgelegt hat), ob Joker dabei sind und was die Ränge zählen. Für alles Weitere gibt es eine Anmerkung von bis zu 120 Zeichen. Jeder Forscher bekommt 14 Karten, und eine Startkarte wird aufgedeckt. Ist der Stapel leer, kommt ein weiteres Blatt dazu.',
        'Deus darf jederzeit drei Winke von bis zu 140 Zeichen geben. Jeder weitere kostet Deus 2 Punkte, und bei zehn ist Schluss.',
      ],
    },
    {
      title: 'Die Karten',
      paragraphs: [
        'Die zwei normalen Blätter reichen vom Ass (1) bis zum König (13). Dazu gehören ihre Joker.',
        'Das Blatt mit acht Symbolen hat blaue Stäbe und Strudel, grüne Pfunde und Dollars, schwarze Keulen und Speere sowie rote Dämonen und Sterne. Über der Zehn stehen Page, Knappe, Monarch, Nomic und Suber, 11 bis 15. Es hat vier Joker.',
        'Bei einer gewählten oder gebauten Regel ist ein Joker immer richtig, und die Regel übergeht ihn. Die Startkarte ist nie ein Joker und gilt auch als vorletzte Karte, bis zwei ausliegen.',
      ],
    },
    {
      title: 'Dein Zug',
      paragraphs: [
        'Leg eine bis vier Karten in einer Reihenfolge. Sind alle richtig, kommen sie in die Hauptreihe. Ist eine falsch, kommen alle darunter, und du ziehst für jede zwei Karten.',
        'Oder sag „Nichts passt“ und zeig deine Hand. Stimmt das, tauschst du sie gegen eine neue mit vier Karten weniger, mit höchstens vier bist du also fertig. Passt doch etwas, legt Deus eine solche Karte für dich, und du ziehst fünf.',
      ],
    },
    {
      title: 'Der Prophet',
      paragraphs: [
        'Du glaubst, die Regel zu kennen? Erkläre dich mit deinem Versuch zum Propheten, ob er richtig ist oder falsch. Es darf keinen Propheten geben, du darfst es in dieser Runde noch nicht gewesen sein, und mit dir müssen mindestens drei Forscher übrig sein. Du trittst dein Amt an, sobald Deus den Versuch beurteilt hat, außer er hat deine Hand geleert oder dich ausscheiden lassen.',
        'Der Prophet legt seine Hand beiseite und beurteilt jeden Versuch vor Deus. Um „Nichts passt“ zu widerlegen, wählt er aus der gezeigten Hand eine passende Karte.',
        'Ein einziges falsches Urteil oder eine falsche Wahl stürzt den Propheten: Er zieht fünf Karten und ist wieder Forscher. Wer am Zug war, wird nicht bestraft, und die Karten kommen dorthin, wo sie wirklich hingehören. Eine falsch gewählte Karte bleibt auf der Hand, und nichts wird gelegt.',
      ],
    },
    {
      title: 'Die K.-o.-Phase',
      paragraphs: [
        'Jede zehnte gelegte Karte bekommt einen Stern. Solange es einen Propheten gibt, ruht diese Zählung. Stattdessen markiert ein ! die Karte, mit der er Prophet wurde, und jede zehnte danach. Falsche Karten zählen mit, die Startkarte nicht.',
        'Nach Karte 40, oder Karte 30 unter einem Propheten, gilt bis zum Ende der Runde die K.-o.-Phase: Wer Strafkarten bekommt, scheidet aus. Du behältst deine Hand, und sie wird gewertet.',
      ],
    },
    {
      title: 'Wertung',
      paragraphs: [
        'Die Runde endet, wenn jemand keine Karten mehr hat oder kein Forscher übrig ist. Du bekommst die Kartenzahl der größten Hand minus deine eigene, und 4 dazu für eine leere Hand.',
        'Wer dann noch Prophet ist, ist der Wahre Prophet und bekommt zusätzlich 1 für jeden richtigen und 2 für jeden falschen Versuch, den er beurteilt hat, egal mit wie vielen Karten.',
        'Deus bekommt so viel wie das beste Ergebnis, bei einem Wahren Propheten aber höchstens das Doppelte der Karten, die seit dessen Amtsantritt gelegt wurden.',
        'Nach der letzten Runde gewinnt die höchste Summe das Handbuch der Wissenschaft. Bei Gleichstand wird der erste Platz geteilt, ohne Trophäe. Jeder Platz bringt auch Preispunkte: 2 für jede andere Person, die nicht besser war, und keine für den letzten. Das Kassenbuch des Klubs nimmt höchstens 8 pro Person. Ein Schiedsrichter ist nicht zu bezahlen.',
      ],
    },
    {
      title: 'Fehler',
      paragraphs: [
        'Ist die Regel aufgedeckt, nimmt jeder Forscher die Runde an oder meldet einen Fehler von Deus. Bei einer gewählten oder gebauten Regel sagt die App, ob jedes Urteil ihr entsprach.',
        'Eine Meldung zählt als Ja, alle anderen stimmen ab, auch Deus. Sagt mehr als die Hälfte des Tisches Ja, verliert Deus 20 Punkte, einmal pro Runde. Bots sagen nur Ja, wenn die App ein Fehlurteil gefunden hat.',
      ],
    },
    {
      title: 'Uhren und Gehen',
      paragraphs: [
        'Läuft die Zeit ab, legt ein Forscher eine zufällige Karte, ein Prophet hat „richtig“ gesagt, und eine Meldung oder Stimme gilt als Nein.',
        'Für Deus läuft die Uhr bei jeder Frage bis zu dreimal ab. Nach dem dritten Mal endet die Runde und wird gewertet, oder sie entfällt ohne Punkte, wenn es noch keine Regel gibt. Zum Aufdecken läuft die Uhr nur einmal, danach bleibt die Regel geheim.',
        'Wer geht, wird durch einen Bot ersetzt. Er legt eine zufällige Karte und nennt als Prophet alles richtig. Die Person darf zurückkommen, oder der Gastgeber vergibt den Platz neu.',
        'Geht Deus, oder fällt der Platz an jemanden, der nicht nach der Regel urteilen kann, endet die Runde und zählt, wie sie steht.',
      ],
    },
  ],
  credits:
    'Eleusis wurde von Robert Abbott erfunden. Diese Fassung folgt der Bearbeitung von JT Traub für Ackanomic, mit dem Acht-Symbole-Blatt von Randy Hall. Der Regelkatalog wurde von einem Sprachmodell geschrieben.',
};
