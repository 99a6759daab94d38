import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Diplomacy',
  blurb: 'Sieben Großmächte, keine Würfel. Versprich viel, versiegle deine Befehle und sieh, wer Wort hält.',
};
