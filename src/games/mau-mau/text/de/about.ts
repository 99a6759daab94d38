import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Mau-Mau',
  blurb: 'Leg Farbe oder Wert, lass die anderen ziehen und werde zuerst alle Karten los.',
};
