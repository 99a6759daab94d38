import { list } from '../../../../equipment/text/de/grammar';
import type * as english from '../en/story';

export const storyWords: typeof english.storyWords = {
  scenes: [
    'Der Weg endet an einer Tür im Hügel. Sie steht einen Spalt offen, und drinnen summt etwas.',
    'Eine Hängebrücke schwankt über der Schlucht. In ihrer Mitte sitzt eine Ziege mit einem Schlüssel um den Hals.',
    'Die Fackeln flackern. Als sie sich erholen, gibt es einen Schatten mehr als Reisende.',
    'Ein Fährmann hält die Hand auf. Münzen nimmt er nicht, und was er will, sagt er nicht.',
    'Alle Bücher der Bibliothek sind leer bis auf eines, und das trägt das heutige Datum.',
    'Der Boden neigt sich. Irgendwo tief unten hat sich eine sehr große Kette in Bewegung gesetzt.',
    'Ein Mädchen mit Papierkrone versperrt den Weg, und die Wachen hinter ihm meinen es völlig ernst.',
    'Der Regen treibt euch in eine Mühle. Das Rad dreht sich, obwohl der Bach seit Jahren trocken ist.',
  ],
  deeds: [
    'Ich schleiche näher heran, um mehr zu sehen.',
    'Ich lächle, verbeuge mich tief und versuche es mit schönen Worten.',
    'Ich durchsuche mein Bündel nach etwas Brauchbarem.',
    'Ich hebe die Hand, damit alle still sind, und lausche.',
    'Davon habe ich mal ein Lied gehört. Wie ging es noch aus?',
    'Ich nehme Anlauf und hoffe das Beste.',
    'Ich suche einen anderen Weg.',
    'Ich stelle mich breit hin und schütze die anderen.',
  ],
  tidings: {
    knocked: (name) => `${name} bittet die Spielleitung um Einlass`,
    refused: (name) => `${name} wird nicht eingelassen`,
    joined: (name) => `${name} stößt zur Kampagne`,
    returned: (name) => `${name} kehrt zurück`,
    left: (name) => `${name} verlässt die Kampagne`,
    master: (name) => `${name} übernimmt die Spielleitung`,
    appointed: (name) => `${name} übernimmt eine Assistenz`,
    dismissed: (name) => `${name} assistiert nicht mehr`,
    won: (name) => `Ende. ${name} gewinnt!`,
    ended: () => 'Ende',
  },
  narrates: (name) => `${name} erzählt`,
  summary: (name) => `Rückblick von ${name}`,
  whispers: (name, listeners) => `${name} flüstert mit ${list(listeners)}`,
  rollsInSecret: (name, witnesses) =>
    `${name} würfelt verdeckt${witnesses.length > 0 ? ` für ${list(witnesses)}` : ''}`,
  rolls: (name, dice) => `${name} würfelt ${dice}`,
  ownSheet: (name) => `${name} ändert den eigenen Bogen`,
  otherSheet: (name, owner) => `${name} ändert den Bogen von ${owner}`,
  spotlight: (name) => `${name} steht im Rampenlicht.`,
};
