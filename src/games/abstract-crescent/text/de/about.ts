import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Abstract Crescent',
  blurb: 'Wähle die niedrigste Zahl, aber nur knapp. Komm und geh, wann du willst.',
};
