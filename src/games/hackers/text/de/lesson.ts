import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Nur die drei Karten in deinen DATEIEN zählen, und manche verstärken einander.',
  alt: 'DATEIEN mit drei Karten: Wanze mit Wert 3, Münztelefon mit 6, weil es neben einer Karte mit 300 Baud doppelt zählt, und Curtis mit 5. Das macht 14.',
  labels: { files: 'Deine DATEIEN: 3 + 6 + 5 = 14' },
  prompts: {
    bench: 'Du beginnst, also lass einen Hacker aussetzen. Alle vier sind gleichwertig.',
    defend:
      'Eine fremde Karte greift deine an. Du darfst einen gespeicherten 300er-Hacker als Schutz opfern.',
    file: 'Tipp eine Karte an, um sie zu lesen, und speichere eine. Die Werte in deinen DATEIEN sind deine Punkte.',
    called: 'HACK THE PLANET! Alle haben noch einen Zug, also ab mit deinen besten Karten in die DATEIEN.',
    trim: 'Die DATEIEN fassen nur drei Karten. Leg die zurück, die dir am wenigsten bringt.',
    draw: 'Nimm die offene Karte vom SNOOP oder eine unbekannte vom DECK.',
    pass: 'Gib je eine Karte nach links und rechts. Bleibt eine übrig, behalte die für deinen nächsten Zug.',
    discard: 'Du darfst nur eine Handkarte behalten. Leg die übrigen zurück unter das DECK.',
  },
};
