import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Verliert eine deiner Gruppen ihr letztes leeres Nachbarfeld, scheidest du aus.',
  alt: 'A hat auf drei Seiten fremde Steine und unten ein leeres Feld. C setzt dorthin, und A wird zu einem @.',
  labels: { last: 'Letzte Freiheit', out: 'Besetzt: A ist raus' },
  prompts: {
    place: 'Wähl geheim ein Feld. Leere Nachbarfelder halten deinen Stein am Leben, also meide die Ecken.',
    danger: 'Eine deiner Gruppen hat nur noch eine Freiheit. Geht die ersatzlos verloren, scheidest du aus.',
    capture: 'Eine fremde Gruppe hat nur noch eine Freiheit, beim Kreuz. Besetz sie, um sie zu fangen.',
    doomed:
      'Jemand hat eine Gruppe verloren, und alle Steine dieser Person wurden zu @. Wer übrig bleibt, gewinnt.',
    collision:
      'Zwei wollten dasselbe Feld, also wurde es ein @. Es ist keine Freiheit, darf aber besetzt werden.',
    group: 'Steine, die Seite an Seite liegen, teilen ihre Freiheiten. Jede einzelne Gruppe muss überleben.',
  },
};
