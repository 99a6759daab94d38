import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Nimm einer fremden Gruppe den Weg ins Freie. Eine umschlossene Lücke ist kein Ausweg.',
  alt: 'Vier helle Steine, abwechselnd A und C, bilden einen Ring um einen dunklen Stein b und ein leeres Feld. Ein zweiter dunkler Stein außerhalb ist noch frei.',
  labels: { cutOff: 'Das b im Ring ist eingeschlossen' },
  prompts: {
    first: 'Du beginnst. Tipp ein Feld für dein L an, dreh es nach Belieben und bestätige.',
    opening:
      'Tipp einen Punkt an. Dein Stein muss den letzten an zwei Kanten berühren, den vorletzten aber nicht.',
    moving:
      'Alle 30 Steine liegen. Versetz nun einen eigenen mit dem fälligen Buchstaben. Einschließen zählt doppelt.',
    touch: 'Ab jetzt: Berühre einen fremden Stein und insgesamt zwei Kanten, aber nie denselben Buchstaben.',
    danger: 'Eine deiner Gruppen hat kaum noch goldene Außenkanten. Bau sie ins Freie aus oder verbinde sie.',
    attack: 'Eine fremde Gruppe hat kaum noch goldene Außenkanten. Nimm ihr alle, und die Runde endet.',
    hole: 'Schraffierte Felder haben keinen Ausweg. Eine Kante dorthin hält keine Gruppe frei.',
  },
};
