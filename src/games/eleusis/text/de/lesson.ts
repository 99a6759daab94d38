import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Richtige Karten kommen in die Reihe, falsche darunter. Erkennst du die Regel?',
  alt: 'Nach der geheimen Regel wechseln sich Rot und Schwarz ab: rote 3, schwarze 8, roter König, schwarze 5, rote 2. Eine schwarze 4 liegt als falsch unter der 8, eine rote 9 unter dem König.',
  labels: { rule: 'Geheim: Rot und Schwarz im Wechsel' },
  prompts: {
    review:
      'Die Regel ist aufgedeckt. Vergleich sie mit der Reihe und nimm die Runde an, wenn Deus richtig lag.',
    calling: 'Als Prophet beurteilst du jeden Versuch noch vor Deus. Ein einziger Irrtum stürzt dich.',
    first: 'Deus hat eine geheime Regel, welche Karte folgen darf. Probier zum Test irgendeine aus.',
    sudden: 'K.-o.-Phase: Wer jetzt einen Fehler macht, scheidet aus der Runde aus.',
    wrong:
      'Das war falsch und kostet Strafkarten. Aber es ist auch ein Hinweis: Achte auf Farbe, Symbol und Zahl.',
    right:
      'Richtig! Hast du eine Theorie, leg bis zu vier Karten auf einmal. Eine falsche verdirbt aber alle.',
    noPlay:
      'Keine Karte passt? Sag „Nichts passt“. Stimmt es, hast du vier Karten weniger, sonst ziehst du fünf.',
    prophet:
      'Kennst du die Regel, erklär dich mit deinem Versuch zum Propheten und punkte mit deinen Urteilen.',
  },
};
