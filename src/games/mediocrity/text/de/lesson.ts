import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Die mittlere Zahl punktet. Am Ende gewinnt der mittlere Punktestand.',
  alt: 'Von den Zahlen 1, 2, 5, 9 und 10 punktet die 5. Bei 1, 3, 3 und 6 werden beide Dreien gestrichen, und die 1 punktet.',
  labels: { middle: 'Mitte', shared: 'Eine doppelte Mitte wird gestrichen' },
  prompts: {
    pick: 'Wähl geheim eine Zahl. Sie soll zwischen den beiden anderen landen.',
    struck: 'Eine Zahl kam mehrfach vor. So eine Mitte wird gestrichen, und die Mitte vom Rest punktet.',
    middle: 'Punkte sind nicht einfach gut: Sind sechs vergeben, gewinnt der mittlere Punktestand.',
    ahead: 'Du hast die meisten Punkte, und das gewinnt selten. Wähl 1 oder 6, damit die anderen aufholen.',
    closing: 'Der nächste Punkt kann das Spiel beenden. Wer muss ihn holen, damit du in der Mitte landest?',
  },
};
