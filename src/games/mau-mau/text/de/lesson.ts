import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Leg dieselbe Farbe oder denselben Wert. Ein Bube passt auf alles außer auf einen Buben.',
  alt: 'Oben liegt die Herz-Zehn. Der Herz-König passt wegen der Farbe, die Pik-Zehn wegen des Werts und der Kreuz-Bube als Bube.',
  labels: { top: 'Liegt oben', suit: 'Gleiche Farbe', rank: 'Gleicher Wert', jack: 'Bube wünscht' },
  prompts: {
    penalty:
      'Eine Sieben! Zieh die Strafkarten, oder leg selbst eine Sieben und gib sie mit zwei mehr weiter.',
    wish: 'Dein Bube wünscht die nächste Farbe. Nimm die, von der du am meisten hast.',
    drawn: 'Passt die gezogene Karte, darfst du sie gleich legen. Sonst passt du.',
    wished: 'Ein Bube hat eine Farbe gewünscht. Die nächste Karte muss sie haben und darf kein Bube sein.',
    draw: 'Keine deiner Karten passt, also zieh eine.',
    match: 'Leg eine Karte mit Farbe oder Wert der obersten. Passt eine, musst du legen.',
    special:
      'Du kannst eine Sonderkarte legen: Sieben lässt ziehen, Acht aussetzen, Neun dreht um, Bube wünscht.',
  },
};
