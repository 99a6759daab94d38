import type * as english from '../en/rules';
import { baudOf, CARDS, valueOf, type Baud } from '../../cards';
import { cards, effectOf } from './cards';

// Commands name cards in English, so each card's word for the chat is given.
const cardsAt = (baud: Baud): (typeof english.rules.sections)[number] => ({
  title: `Die Karten mit ${baud} Baud`,
  paragraphs: CARDS.filter((card) => baudOf(card) === baud).map(
    (card) => `${cards[card].name} (im Chat: ${card}), Wert ${valueOf(card)}. ${effectOf(card)}`,
  ),
});

export const rules: typeof english.rules = {
  gist: [
    'Speichere in jedem Zug eine Karte in deinen DATEIEN, die drei fassen. Dann zieh und gib je eine Karte nach links und rechts.',
    'Ein Virus, ein Wurm oder ein leeres DECK heißt HACK THE PLANET: Alle haben noch einen Zug.',
    'Wer dann die wertvollsten DATEIEN hat, gewinnt.',
  ],
  sections: [
    {
      title: 'Vorbereitung',
      paragraphs: [
        'Ihr spielt zu dritt oder viert mit 20 Karten. Jede hat einen Wert und ein Tempo von 300, 1200 oder 2400 Baud, auf das sich andere Karten beziehen.',
        'Es beginnt Platz 1, auf dem bei einer Revanche sitzt, wer gewonnen hat. Diese Person wählt einen der vier 300er-Hacker, der die Partie aussetzt, traditionell Cereal. Dann bekommt sie drei Karten, die Person rechts von ihr eine und alle anderen je zwei.',
        'Der Rest ist das DECK. Daneben liegt eine Karte offen auf dem SNOOP-Feld, das sofort aufgefüllt wird, solange das DECK Karten hat. Zurücklegen heißt: unter das DECK legen.',
      ],
    },
    {
      title: 'Dein Zug',
      paragraphs: [
        '1. Speichere eine Handkarte und führe sie aus. Wenn du kannst, musst du, sonst entfällt dieser Schritt. Leg nach dem Effekt Karten deiner Wahl zurück, bis deine DATEIEN höchstens drei enthalten.',
        '2. Zieh die oberste Karte vom DECK oder nimm die SNOOP-Karte. Ist das DECK leer, nimmst du die SNOOP-Karte, und fehlt auch sie, nichts.',
        '3. Gib verdeckt eine Karte nach links und eine nach rechts weiter. Eine einzelne Karte geht nach links.',
        '4. Leg Handkarten zurück, bis du nur noch eine hast. Dann geht es nach links weiter.',
      ],
    },
    {
      title: 'So wirken Effekte',
      paragraphs: [
        '„Beim Speichern“ wirkt nur, wenn die Karte von deiner Hand kommt, wie auch die zweite Karte der TV-Stars. Gestohlene und getauschte Karten lösen nichts aus, ebenso wenig die Karte, die Virus oder Wurm ziehen. „Solange gespeichert“ gilt, egal woher die Karte kam.',
        'Lässt eine Karte ziehen, nimmst du, was das DECK hergibt, nie vom SNOOP. Die Wanze gilt dafür ebenso wie für das Ziehen in deinem Zug.',
        'Will dir ein fremder 1200er-Hacker, die Diskette oder der Sündenbock etwas nehmen, darfst du stattdessen einen gespeicherten 300er-Hacker zurücklegen. Das schützt nur dich. Entschieden wird reihum nach links.',
      ],
    },
    {
      title: 'HACK THE PLANET',
      paragraphs: [
        'Ist das DECK leer oder verlangen es Virus oder Wurm, ruft, wer am Zug ist, HACK THE PLANET. Das geschieht nur einmal und lässt sich nicht abwehren. Alle anderen antworten, indem sie auf das Banner tippen oder die Worte in den Chat schreiben. Schweigen kostet nichts außer dem Ruf, ein Lamer zu sein.',
        'Wer gerufen hat, beendet den Zug. Dann haben alle noch einen, die rufende Person zuletzt, und die höchste Summe in den DATEIEN gewinnt. Bei Gleichstand gewinnt niemand, und eine Revanche ist fällig.',
        'Die Partie endet auch nach insgesamt 60 Zügen, weil das DECK zu dritt sonst womöglich nie leer würde.',
        'Wer eine Partie allein gewinnt, die mindestens drei begonnen haben, erhält eine Jade-Grapefruit.',
      ],
    },
    cardsAt(300),
    cardsAt(1200),
    cardsAt(2400),
    {
      title: 'Varianten',
      paragraphs: [
        'Open Source: Alle Handkarten liegen offen.',
        'Verschlüsselt: Karten werden verdeckt gespeichert, nur der SNOOP bleibt offen. Eine Karte wird aufgedeckt, wenn ihr Effekt genutzt wird, und alle bei HACK THE PLANET. Bis dahin zählen für die Punkte, die andere sehen, nur offene Karten. Damit nichts verraten wird, wirst du immer nach einer Abwehr gefragt, wenn die anderen sie nicht ausschließen können, auch wenn du keine hast.',
      ],
    },
    {
      title: 'Uhren und leere Plätze',
      paragraphs: [
        'Spielt ihr mit Uhr und deine Zeit läuft ab, wird für dich gezogen: Du speicherst deine höchste Karte, ziehst von oben, gibst deine niedrigsten Karten ab und wehrst nichts ab.',
        'Bots spielen auf leeren Plätzen und für alle, die gehen.',
      ],
    },
  ],
  credits:
    'Hackers stammt von B4UDW3RK5 (2022) und steht unter der Unlicense. Texte und Bilder hier sind unsere eigenen, ebenso die Namen der Hacker außer Cereal und die Auslegungen, wo die Anleitung schweigt.',
};
