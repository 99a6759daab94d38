import type * as english from '../en/rules';

export const rules: typeof english.rules = {
  gist: [
    'Vermeide Stiche mit Herz (je 1 Punkt) oder der Pik-Dame (13).',
    'Oder nimm sie alle, dann bekommen stattdessen die anderen drei 26 Punkte.',
    'Erreicht jemand das Limit, meist 100, gewinnt, wer die wenigsten Punkte hat.',
  ],
  sections: [
    {
      title: 'Geben und Schieben',
      paragraphs: [
        'Ihr spielt zu viert, alle für sich, mit je 13 Karten. Das Ass ist die höchste Karte, Trumpf gibt es nicht.',
        'Vor dem Spiel wählt jede Person drei Karten und schiebt sie weiter: in der ersten Runde nach links, in der zweiten nach rechts, in der dritten nach gegenüber. In der vierten behältst du, was du bekommen hast. Dann geht es von vorn los.',
        'Was dir zugeschoben wird, siehst du erst, wenn alle vier gewählt haben.',
      ],
    },
    {
      title: 'Stiche',
      paragraphs: [
        'Wer nach dem Schieben die Kreuz-Zwei hat, muss sie ausspielen. Sie eröffnet auch die Runden ohne Schieben.',
        'Linksherum geben alle eine Karte zu. Du musst die ausgespielte Farbe bedienen, wenn du kannst, und darfst sonst eine beliebige Karte spielen. Eine regelwidrige Karte wird abgelehnt, daher gibt es keine Strafe für ein Versehen.',
        'Die höchste Karte der ausgespielten Farbe gewinnt den Stich. Wer ihn macht, spielt zum nächsten aus.',
        'In den ersten Stich darf weder Herz noch die Pik-Dame. Hast du nichts anderes, darfst du eine beliebige davon spielen, und ein so gespieltes Herz gibt Herz frei.',
      ],
    },
    {
      title: 'Herz wird frei',
      paragraphs: [
        'Herz darfst du erst ausspielen, wenn es frei ist, also sobald das erste Herz der Runde gefallen ist. Hast du nur noch Herz, darfst du es trotzdem ausspielen.',
        'Die Pik-Dame gibt Herz nicht frei und darf ab dem zweiten Stich ausgespielt werden. Ist Herz noch gesperrt und du hast zum Ausspielen nur Herz und die Dame, musst du die Dame spielen.',
      ],
    },
    {
      title: 'Wertung',
      paragraphs: [
        'Nach 13 Stichen bekommst du 1 Punkt für jedes Herz in deinen Stichen und 13 für die Pik-Dame. Die Punktkarten liegen offen vor denen, die sie genommen haben.',
        'Alle 13 Herzkarten und die Dame sind ein Durchmarsch: Du bekommst nichts, alle anderen je 26. Fehlt auch nur einer der 26 Punkte, wird normal gewertet.',
        'Der Punktezettel führt jede Runde auf und zeigt, wer vorn liegt.',
      ],
    },
    {
      title: 'Spielende',
      paragraphs: [
        'Die Partie endet, wenn nach einer Runde jemand am Limit oder darüber steht. Wer die wenigsten Punkte hat, gewinnt. Bei Gleichstand an der Spitze spielt ihr weiter, bis jemand allein vorn liegt.',
        'Das Limit ist 100, wenn der Gastgeber nichts anderes wählt. Er kann es auch während der Partie ändern, mit !end und einer Zahl im Chat. Geprüft wird es dann am Ende der Runde.',
        'Wer gewinnt, erhält eine Jade-Grapefruit und das Preisgeld, falls der Gastgeber eines ausgesetzt hat. Es ist Spielgeld und geht im Kassenbuch des Klubs von den A$ des Gastgebers ab.',
      ],
    },
    {
      title: 'Uhren und leere Plätze',
      paragraphs: [
        'Spielt ihr mit Uhr und deine Zeit läuft ab, wird für dich gezogen. Geschoben werden die Pik-Dame und deine höchsten Karten. Im Spiel wirst du die Dame los oder deine höchste Karte, die den Stich nicht machen kann, und sonst deine niedrigste.',
        'Bots spielen auf leeren Plätzen und für alle, die gehen.',
      ],
    },
  ],
  credits:
    'Hearts ist ein traditionelles Spiel. Diese Regeln folgen der portugiesischen Seite, die Guinho zum xat-Wiki beigetragen hat, in eigenen Worten nacherzählt und um unsere Auslegungen ergänzt, wo sie unklar ist.',
};
