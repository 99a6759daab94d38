import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Die Spielleitung beschreibt die Szene und erfindet die Regeln, die sie dafür braucht.',
    'Sag, was deine Figur tut. Würfle, und flüstere, was andere nicht hören sollen.',
    'Schluss ist, wenn die Spielleitung es sagt, und meist gewinnt niemand.',
  ],
  sections: [
    {
      title: 'Die Geschichte',
      paragraphs: [
        'Zwei oder mehr Personen spielen Figuren, und eine Spielleitung lenkt die Welt um sie herum, nach einem beliebigen System oder ohne. Sie darf die Regeln geheim halten, sollte euch aber genug verraten, damit es Spaß macht, und allen einen fairen Start geben.',
        'Alle können jederzeit schreiben, bis zu 40.000 Zeichen auf einmal. Das Rampenlicht zeigt nur, auf wen der Tisch wartet. Wer darin steht, kann es weitergeben, und Spielleitung und Assistenz können es jederzeit umlenken. An einem gemeinsamen Gerät wandert das Handy mit dem Rampenlicht.',
        'Alle haben einen Charakterbogen, den der ganze Tisch lesen kann. Du kannst deinen eigenen ändern, Spielleitung und Assistenz jeden. Geheimes gehört ins Geflüster.',
      ],
    },
    {
      title: 'Würfel und Geflüster',
      paragraphs: [
        'Bei einem offenen Wurf schütteln alle anwesenden Geräte mit, sodass ihn niemand vorhersehen kann. Schreib Würfel mit d, also 2d6 für 2W6. Die Geschichte fasst bis zu 1.000 Würfel auf einmal, in bis zu 20 Würfen. Für mehr tippe /roll im Chat.',
        'Geflüstertes kann nur lesen, wen du auswählst: die Spielleitung nur, wenn sie dazugehört, und das Gerät des Gastgebers nicht. Alle sehen, wer mit wem geflüstert hat. Wer einen Platz übernimmt oder das Gerät wechselt, kann dessen früheres Geflüster nicht lesen, und was du einem Platz zuflüsterst, den ein Bot spielt, geht auch an das Gerät des Gastgebers.',
        'Ein verdeckter Wurf fällt auf deinem eigenen Gerät, auf Ehrenwort, und wird niemandem gezeigt oder nur denen, die du auswählst.',
      ],
    },
    {
      title: 'Spielleitung und Assistenz',
      paragraphs: [
        'Es gibt immer genau eine Spielleitung, die Assistenzen ernennen und entlassen kann. Eine Assistenz erzählt, schreibt Rückblicke, ändert Bögen, lenkt das Rampenlicht und darf auch eine Figur spielen.',
        'Die Spielleitung kann ihre Rolle jeder Person anbieten. Nimmt diese an, wechselt die Rolle, und die bisherige Spielleitung wird zur Assistenz. Geht die Spielleitung, folgt jemand, der schon mitgemacht hat, zuerst eine Assistenz. Wer leitet, hat nichts damit zu tun, wessen Gerät Gastgeber ist.',
      ],
    },
    {
      title: 'Kommen und gehen',
      paragraphs: [
        'Solange die Spielleitung die Tür offen hält, können Neue um Einlass bitten und Gegangene um Rückkehr. Die Spielleitung lässt sie einzeln ein oder weist sie ab und darf es sich später anders überlegen. Bis dahin können sie nur lesen.',
        'Wer zurückkehrt, findet den eigenen Bogen unverändert vor, und die Spielleitung entscheidet, was daraus wird. Geht jemand, sollte sie das in die Geschichte einbauen.',
      ],
    },
    {
      title: 'Viele Abende',
      paragraphs: [
        'Wollt ihr für heute aufhören, geht einfach zur Startseite. Die Kampagne ist auf jedem Gerät gespeichert und verfällt nie, auch wenn die ursprüngliche Regel sie nach 30 stillen Tagen beendet. Spielleitung oder Assistenz sollten jeden Abend mit einem Rückblick schließen. Alle können die Rückblicke oder die ganze Geschichte als Text exportieren.',
        'Spielt der Tisch mit Uhr, fällt bei Zeitablauf nur das Rampenlicht an die Spielleitung zurück. Hat eine ganze Runde lang niemand etwas getan, ruht die Kampagne, bis jemand schreibt.',
        'Ein Bot ist nur ein Lückenbüßer mit ein paar Sätzen von einem Sprachmodell, die jedes Gerät in seiner eigenen Sprache zeigt. Auf einem Platz, den schon ein Mensch genutzt hat, schweigt er. Einem Bot darf jeder die Spielleitung abnehmen. Hat kein Mensch, der noch dabei ist, überhaupt etwas getan, endet die Kampagne nach zwölf Zügen.',
      ],
    },
    {
      title: 'Das Ende',
      paragraphs: [
        'Die Spielleitung beendet die Kampagne und darf eine Person zur Siegerin erklären: jede andere am Tisch, die sich zum Mitspielen gesetzt hat. Haben mindestens drei mit einer Figur begonnen, gibt es dafür eine gewöhnliche Trophäe. Gehen alle, endet die Kampagne ohne Sieg.',
      ],
    },
  ],
  credits: 'Nach Regel 1250.24 von Ackanomic, verfasst von /dev/joe (Joseph DeVincentis).',
};
