import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Tausch gleiche Karten, ohne zu sehen, was du bekommst, bis alle neun gleich sind.',
  alt: 'Zwei Maiskarten werden gegen zwei verdeckte getauscht. Darunter eine Hand aus neun Äpfeln, bereit für den Ruf Hog.',
  labels: { give: 'Zwei gleiche geben', get: 'Zwei verdeckte bekommen', hog: 'Alle neun: Ruf Hog!' },
  prompts: {
    hog: 'Du hast alle neun! Ruf Hog, bevor es jemand anderes tut.',
    offer:
      'Alle spielen zugleich. Sammle deinen größten Stapel: Tipp einen anderen an und dann, wie viele du anbietest.',
    accept:
      'Ein Bot bietet etwas an. Tipp einen Stapel mit genug Karten an und dann den Bot, um zu tauschen.',
    collect: 'Tausch alles bis auf eine Ware weg. Ruft jemand anderes Hog, zählt dein größter Stapel.',
  },
};
