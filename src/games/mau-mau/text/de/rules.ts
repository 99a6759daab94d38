import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Leg in deinem Zug eine Karte mit derselben Farbe oder demselben Wert wie die oberste. Hast du keine, zieh.',
    'Bei einer Sieben zieht die nächste Person zwei, bei einer Acht setzt sie aus, die Neun wechselt die Richtung, der Bube wünscht eine Farbe.',
    'Wer zuerst keine Karten mehr hat, gewinnt.',
  ],
  sections: [
    {
      title: 'Das Geben',
      paragraphs: [
        'Es spielen 2 bis 28, und wer allein ist, bekommt einen Bot dazu. Alle erhalten fünf Karten oder so viele, wie der Tisch wählt, von 3 bis 12. Eine Karte wird aufgedeckt, der Rest ist der Stapel, und Platz 1 beginnt.',
        'Gespielt wird mit einem Skatblatt aus 32 Karten, wenn im Stapel dann mindestens zehn Karten und mindestens zwei pro Person bleiben. Sonst kommen so viele Blätter zu 52 Karten ins Spiel wie dafür nötig. Besteht der Tisch auf einer Sorte, wird diese ebenso vervielfacht.',
        'Ein Skatblatt kann deutsche Farben haben: Eichel für Kreuz, Blatt für Pik und Schellen für Karo. Der Unter (U) entspricht dem Buben, der Ober (O) der Dame.',
      ],
    },
    {
      title: 'Dein Zug',
      paragraphs: [
        'Hast du eine passende Karte, musst du eine legen. Sonst ziehst du eine Karte. Passt sie, darfst du sie legen, oder du passt. Gefragt wirst du in jedem Fall, damit niemand erfährt, ob sie gepasst hätte.',
        'Ist der Stapel leer, wird die Ablage bis auf die oberste Karte zu einem neuen gemischt. Reicht das immer noch nicht, ziehst du, was da ist, und dein Zug endet.',
        'Bei der letzten Karte musst du nicht „Mau“ sagen: Der Tisch zeigt es für dich an.',
        'Wer eine Partie gewinnt, die mindestens drei begonnen haben, erhält eine Jade-Grapefruit.',
      ],
    },
    {
      title: 'Sonderkarten',
      paragraphs: [
        'Sieben: Die nächste Person zieht zwei, und ihr Zug ist zu Ende. Sie darf stattdessen selbst eine Sieben legen, dann drohen der nächsten vier Karten und so weiter. Keine andere Karte kontert eine Sieben, auch kein Bube. Ein Tisch kann das Legen nach Strafkarten erlauben (ln7): Dann darfst du danach jede passende Karte legen oder passen.',
        'Acht: Die nächste Person setzt aus und kann nicht kontern.',
        'Neun: Die Richtung wechselt, wenn mindestens drei mitspielen.',
        'Bube: Er passt auf jede Karte außer einem Buben, und du wünschst dir eine Farbe. Die nächste Karte muss diese Farbe haben und darf kein Bube sein. Der Wunsch gilt, bis jemand eine Karte legt.',
        'Die zu Beginn aufgedeckte Karte hat keine Wirkung, doch ist sie ein Bube, darf kein Bube darauf. Ist eine Sonderkarte deine letzte, gewinnst du sofort.',
        'Ein Tisch kann jede Wirkung einem anderen Wert geben oder abschalten. Die Werte müssen verschieden und im Blatt sein: Eine Wirkung entfällt, wenn ihr Wert schon vergeben ist oder im gewählten Skatblatt fehlt. Beim automatischen Blatt bringt ein Wert unter Sieben die 52 Karten ins Spiel.',
      ],
    },
    {
      title: 'Kommen und Gehen',
      paragraphs: [
        'Der Gastgeber kann sofort starten oder eine bis fünf Minuten herunterzählen, während alle Platz nehmen. Er kann eine Partie auch abbrechen, dann hat sie kein Ergebnis.',
        'Erlaubt der Tisch späteres Einsteigen, bekommen Neue eine volle Hand und den letzten Platz. Bei Bedarf kommt ein weiteres Blatt unter den Stapel.',
        'Ist der Autopilot erlaubt, kannst du eine Weile einen Bot für dich spielen lassen. Auch wenn du gehst, übernimmt ein Bot. Ist späteres Einsteigen erlaubt, kannst du zu diesen Karten zurückkehren.',
        'Läuft deine Zeit ab, ziehst oder passt du, wo das erlaubt ist. Sonst wird deine erste passende Karte gelegt, ein Bube zuletzt, und gewünscht wird deine längste Farbe.',
      ],
    },
    {
      title: 'Bots und Tipps',
      paragraphs: [
        'Ein Bot der Stufe 0 spielt zufällig. Auf Stufe 1 lässt er keine Gelegenheit zum Legen aus, auf 2 spart er seine Buben und plant seine Farben, auf 3 wählt er den Moment für Sonderkarten und merkt sich, welche Farbe dir fehlte, und auf 4 schätzt er deine Karten ab und spielt jede Möglichkeit durch. Ein leichter Bot hat Stufe 1, ein mittlerer 3 (oder 2, wenn der Tisch das einstellt) und ein schwerer 4. Tipps kommen von Stufe 4, wenn sie an sind.',
      ],
    },
    {
      title: 'Spielen im Chat',
      paragraphs: [
        'Die deutschen Befehle brauchen keinen Schrägstrich: spielen karo 9, ziehen, wunsch herz, weiter, karten und tipp. In deinem Zug genügt der Anfangsbuchstabe, ebenso eine Karte mit ausgeschriebener Farbe wie karo 9 oder, wenn du wünschen darfst, eine Farbe. Alles andere ist Geplauder. Vor einer Partie nimmst du mit ja Platz.',
      ],
    },
  ],
  credits:
    'Mau-Mau ist ein traditionelles deutsches Spiel. Dies sind die Hausregeln und Befehle des IRC-Bots Maumau, nach der deutschen Anleitung seines Autors.',
};
