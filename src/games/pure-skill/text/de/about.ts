import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Reines Können',
  blurb: 'Gleiche Karten, geheime Gebote. Durchschaue zwei Rivalen im Kampf um 13 Preise.',
};
