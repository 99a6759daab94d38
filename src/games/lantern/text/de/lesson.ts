import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Bring deine Karten in die Geschichte ein. Erwähnst du eine fremde, kann jemand einhaken.',
  alt: 'Ein Beitrag erzählt, dass unter der Brücke ein Drache schlief. Gespielt wird die Karte Drache, und wer die Karte Brücke hat, kann einhaken.',
  labels: {
    opening: 'Unter der alten',
    bridge: 'Brücke',
    middle: 'schlief ein',
    dragon: 'Drache',
    interrupt: 'Fremde Karte: Jemand hakt ein',
    played: 'Deine Karte: gespielt',
  },
  prompts: {
    lastOrders:
      'Gleich gewinnt jemand. Hak ein, wenn eine deiner Karten im Beitrag vorkommt, oder lass den Sieg gelten.',
    tell: 'Wähl eine Karte und schreib ein paar Zeilen dazu. Der Bot-Wirt sucht darin nur ihren englischen Namen.',
    again: 'Dein Beitrag gilt, also erzählst du weiter. Ohne Handkarten und lose Fäden gewinnst du.',
    interrupt:
      'Pass auf, was du sonst erwähnst: Wer diese Karte hat, kann einhaken. Du kannst es bei den anderen auch.',
  },
};
