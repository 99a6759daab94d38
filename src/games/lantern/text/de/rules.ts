import type * as english from '../en/rules';

export const rulesText: typeof english.rulesText = {
  gist: [
    'Erzähl die Geschichte weiter und bring dabei eine deiner Erzählkarten ins Spiel.',
    'Hak ein, wenn in einem fremden Beitrag eine deiner Karten vorkommt.',
    'Hast du zuletzt erzählt, keine Karte mehr und liegt kein loser Faden auf dem Tisch, gewinnst du.',
  ],
  sections: [
    {
      title: 'Die Schenke',
      paragraphs: [
        'Eine Person ist der Wirt: Sie urteilt und kann nicht gewinnen. Die anderen sind Barden. Der Wirt bestimmt, wer beginnt, und alle Barden bekommen sieben Karten.',
        'Der Standardstapel hat 240 Erzählkarten, die ein Sprachmodell geschrieben hat; in der Lobby kann der Tisch eigene schreiben. Der Wirt darf den Stapel vor dem Geben ersetzen und jederzeit auf bis zu 1.000 Karten ergänzen. Ist er leer, kommen die verbrannten Karten zurück. Gibt es keine, ergänzt der Wirt welche oder beendet die Geschichte.',
      ],
    },
    {
      title: 'Dein Zug',
      paragraphs: [
        'Schreib einen Beitrag und nenne eine Karte. Was auf ihr steht, muss wirklich auftauchen oder geschehen; nur davon zu reden, reicht nicht. Etwa 150 bis 300 Wörter sind eine gute Länge, aber das ist nur ein Rat.',
        'Lässt der Wirt deinen Beitrag gelten, wird er Teil der Geschichte, die Karte verbrennt, und du bist noch einmal dran. Lehnt er ab, bleibt der Text draußen, die Karte verbrennt, du ziehst zwei, und es geht im Uhrzeigersinn weiter. Ein abgelehnter Beitrag ohne Karte kostet nur den Zug.',
        'Ein Beitrag darf abgelehnt werden, wenn er keinen Sinn ergibt, nicht anknüpft, dem Geist des Spiels widerspricht, viel zu lang oder zu kurz ist, seine Karte auslässt, keine Karte nennt, obwohl du welche hast, oder weder eine Karte nennt noch etwas verknüpft. Das Wort des Wirts gilt.',
        'Stattdessen darfst du passen. Du ziehst eine Karte und darfst vorher eine verbrennen.',
      ],
    },
    {
      title: 'Lose Fäden und Bier',
      paragraphs: [
        'Wirft eine Karte etwas auf, worauf die Geschichte zurückkommen muss, legt der Wirt sie als losen Faden auf den Tisch. Jeder Faden, den dein Beitrag verknüpft, verbrennt und bringt dir ein Bier samt FairPlay-Preis. Die Biere erscheinen als Punktestand, entscheiden aber nicht über den Sieg.',
      ],
    },
    {
      title: 'Einhaken',
      paragraphs: [
        'Kommt in einem fremden Beitrag eine deiner Karten vor, hak mit ihr ein, vor oder nach dem Urteil. Von dir darf immer nur ein Einhaken offen sein. Der Wirt urteilt zuerst über den Beitrag und sollte mit dir nachsichtig sein.',
        'Hast du Erfolg, verbrennt deine Karte, du bist am Zug, und wer unterbrochen wurde, zieht eine Karte. Aus der Geschichte wird nichts gestrichen.',
        'Nennst du eine Karte, die du nicht hast, ziehst du eine. Kam deine Karte im Beitrag nicht vor, verbrennt sie, und du ziehst zwei. Kommst du zu spät, verbrennt sie, und du ziehst eine.',
        'Zu spät bist du, wenn bei diesem Beitrag schon mit einer anderen Karte eingehakt wurde. Sobald ein neuerer Beitrag versucht wurde, darf auch der Wirt auf „zu spät“ entscheiden, und bei einem abgelehnten Beitrag lässt sich nicht mehr einhaken.',
      ],
    },
    {
      title: 'Der Sieg',
      paragraphs: [
        'Du gewinnst, wenn der letzte gültige Beitrag von dir ist, du keine Karten hast und weder ein loser Faden noch ein Einhaken offen ist. Wer keine Karten hat und keinen Faden mehr verknüpfen muss, darf dafür einen abschließenden Beitrag erzählen.',
        'Vorher kommt die letzte Runde: Alle Barden mit Karten haken ein oder lassen den Sieg gelten, sofern nicht ihre Zeit abläuft oder der Wirt die Sperrstunde ausruft. Dann darf, wer gewonnen hat, einen Schluss anfügen.',
        'Haben mindestens drei Barden begonnen, bringt der Sieg eine Jade-Grapefruit.',
        'Hat der Gastgeber ein Startgeld in A$ festgelegt, zahlen es die Barden bei jedem Hinsetzen, außer beim ersten nach einem Aufenthalt unterm Tisch. Wer gewinnt, bekommt den Pott, und es gibt keine Trophäe. Gewinnt niemand, behalten alle ihr Startgeld.',
      ],
    },
    {
      title: 'Schlafen, kommen und gehen',
      paragraphs: [
        'Wem die Zeit abläuft, der schläft und passt. Abwesende darf der Wirt sofort für schlafend erklären. Nach drei solchen Zügen in Folge darf er sie unter den Tisch schicken, womit ihre Bank frei wird. Sie dürfen zurückklettern, sobald eine frei ist.',
        'Solange eine Bank frei ist, darf jeder dazukommen und zieht sieben Karten. Bis zum ersten Zug darf der Wirt den Platz bestimmen. Wer von Anfang an dabei ist, bekommt immer eine Bank. Geht jemand, kommen die Karten zurück in den Stapel, und ein laufender Versuch verfällt.',
        'Mit weniger als zwei Barden ruht die Geschichte, ebenso jeder Beitrag und jedes Einhaken, über die noch nicht entschieden ist. Sie wartet auch auf die Urteile eines abwesenden Wirts und endet, wenn er geht oder sie beendet. Ein Bot als Wirt beendet eine ruhende Geschichte sofort und prüft Beiträge nur auf die Wörter der Karte, bei Standardkarten auf die englischen.',
        'Läuft dem Wirt selbst die Zeit ab, beginnt der erste Barde, ein Beitrag gilt, ein Einhaken wird zugelassen, wer schläft, landet unterm Tisch, und eine Geschichte, die ruht oder keine Karten mehr hat, endet ohne Sieg.',
      ],
    },
    {
      title: 'Sprachen',
      paragraphs: [
        'Erzählt in einer Sprache, die alle am Tisch verstehen. Jedes Gerät zeigt die Standardkarten in seiner eigenen; der Wortlaut kann also leicht abweichen, und der Wirt sollte nach dem Sinn gehen. Selbst geschriebene Karten erscheinen unverändert.',
        'Ein Befehl im Chat braucht den englischen Namen einer Standardkarte. Bots schreiben nur Englisch, und ein Bot als Wirt sucht nur nach den englischen Wörtern einer Karte. Eine deutsche Geschichte braucht also einen Menschen hinterm Tresen.',
      ],
    },
    {
      title: 'Grenzen',
      paragraphs: [
        'Ein Beitrag fasst 40.000 Zeichen, die ganze Geschichte 120 kB: etwa 20.000 englische Wörter, auf Deutsch und in anderen Schriften weniger. Eine volle Geschichte nimmt keine Beiträge mehr an, und der Wirt beendet sie.',
      ],
    },
    {
      title: 'Als Duell',
      paragraphs: [
        'Es gibt nur zwei Bänke, was auch immer die Hausregeln sagen. Niemand darf dazukommen oder einspringen, aber wer unterm Tisch liegt, darf zurückklettern.',
      ],
    },
  ],
  credits:
    'Dieses Spiel ist Ye Olde Rusty Lantern, Regel 1250.18 von Ackanomic, von Mohammed (Jason Orendorff).',
};
