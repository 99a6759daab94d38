import { MOST_LINKS, MOST_NAMINGS, MOST_ROUNDS, NAME_LIMIT } from '../../chains';
import type * as english from '../en/rules';

export const rulesText: typeof english.rulesText = {
  gist: [
    'Ihr nennt beide geheim einen Filmstar.',
    'Verbinde die beiden über Filme und deren Besetzung. Die kürzere wahre Kette bringt 2 Punkte.',
    'Wer zuerst 10 Punkte hat, gewinnt.',
  ],
  sections: [
    {
      title: 'Nennen',
      paragraphs: [
        'Beide versiegeln den Namen einer Person, die in einem Film mitgespielt hat, und die Namen werden zugleich gezeigt. Sind sie gleich, nennt ihr neu.',
        'Du darfst einwenden, dass der Star deines Gegenübers zu unbekannt ist. Hat der Einspruch Erfolg, verliert dein Gegenüber einen Punkt, und ihr nennt beide neu. Scheitert er, verlierst du einen Punkt. Punktestände können unter null fallen.',
        `Wenn ihr neu nennt, sind die beiden eben genannten Stars für diese Runde gesperrt. Führen ${MOST_NAMINGS} Nennungen in Folge zu nichts, endet die Runde unentschieden.`,
      ],
    },
    {
      title: 'Ketten',
      paragraphs: [
        'Ein Glied ist ein Film mit zwei Personen, die darin mitgespielt haben. Eine Kette beginnt mit einem der genannten Stars und endet mit dem anderen, und jedes Glied beginnt mit der Person, mit der das vorige endete. Linda Hamilton spielte in The Terminator mit Arnold Schwarzenegger, der in Twins mit Danny DeVito spielte: Das sind zwei Glieder.',
        `Bau deine Kette geheim und versiegle sie, oder passe, wenn du keine findest. Eine Kette hat höchstens ${MOST_LINKS} Glieder, ein Name oder Titel höchstens ${NAME_LIMIT} Zeichen. Großschreibung, Akzente, Leer- und Satzzeichen sind egal.`,
        'Haben zwei Filme denselben Titel, setz das Jahr in Klammern dazu, etwa Dune (1984). Wer über eine angezweifelte Kette urteilt, entscheidet, welcher Film oder Star gemeint war, und kann es im Chat mitteilen.',
        'Sobald beide Ketten gezeigt sind, darfst du die andere kostenlos anzweifeln. Eine Kette, die niemand anzweifelt, gilt, ob wahr oder nicht.',
      ],
    },
    {
      title: 'Wertung',
      paragraphs: [
        'Gilt nur eine Kette, gewinnt sie die Runde. Gelten beide, gewinnt die mit weniger Gliedern. Sonst gewinnt niemand. Eine gewonnene Runde bringt 2 Punkte.',
        `Wer zuerst 10 hat, gewinnt, sofern der Gastgeber kein anderes Ziel setzt. Nach ${MOST_ROUNDS} Runden gewinnt der höhere Stand, bei Gleichstand niemand. Eine Trophäe gibt es nicht, denn dafür müssten drei spielen. Der Schiedsrichter, sonst der Gastgeber, erhält 8 A$ Spielgeld für die Spielleitung.`,
      ],
    },
    {
      title: 'Wer entscheidet',
      paragraphs: [
        'Eine dritte Person kann Schiedsrichter sein und entscheidet dann über jeden Einspruch und jede angezweifelte Kette.',
        'Ohne Schiedsrichter fällt ein Star oder eine Kette nur, wenn beide zustimmen; deshalb wird die Seite gefragt, von der sie stammen. Seid ihr uneins, gelten sie, und ein Einspruch ist gescheitert.',
        'Ein Bot als Schiedsrichter hält jeden Star für zu unbekannt, der in der Liste der App fehlt, und lässt jede Kette gelten. Spielt ein Bot mit, kennt er nur diese Liste.',
      ],
    },
    {
      title: 'Nachschlagen',
      paragraphs: [
        'Spiel aus dem Gedächtnis: Während einer Runde einen Film nachzuschlagen, ist Schummeln. Die Vorschläge helfen nur bei der Schreibweise, und du darfst jeden Star und jeden Film nennen.',
        'Wer über eine angezweifelte Kette urteilt, sieht, welche Glieder in der Liste der App mit rund 500 Filmen stehen. Diese Liste hat ein Sprachmodell geschrieben, und sie enthält nur Hauptrollen.',
        'Ihre Titel sind die englischen, auch wenn die App Deutsch spricht, und Bots kennen keine anderen. Menschen dürfen einen Film unter jedem Titel gelten lassen.',
        'Wer urteilt, kann außerdem Wikidata fragen. Erst dann sendet das Gerät die Titel und Namen dieser Kette an wikidata.org, das dabei auch die IP-Adresse des Geräts sieht.',
        'Beide Quellen können ein Glied bestätigen, aber keine kann es widerlegen, denn Besetzungslisten haben Lücken. Das letzte Wort haben Menschen.',
      ],
    },
    {
      title: 'Zeit überschreiten und gehen',
      paragraphs: [
        'Nennt nur eine Seite rechtzeitig einen Star, gewinnt sie die Runde. Tut es keine, endet die Runde unentschieden. Eine verspätete Kette gilt als keine.',
        'Wer nicht rechtzeitig Einspruch erhebt oder anzweifelt, nimmt an. Kommt kein Urteil rechtzeitig, gilt der Star oder die Kette, und niemand verliert einen Punkt.',
        'Wer spielt und geht, verliert sofort. Geht der Schiedsrichter, läuft die Partie ohne ihn weiter.',
      ],
    },
  ],
  credits:
    'Bacon ist Regel 1250.22 von Ackanomic, von Alfvaen (Aaron Humphrey), nach dem Buch „Seven Steps To Kevin Bacon“ und dem Spiel „Six Degrees of Kevin Bacon“.',
};
