import type * as english from '../en/scan';

export const scanText: typeof english.scanText = {
  open: 'QR-Code scannen',
  aim: 'Richte die Kamera auf den QR-Code deines Gastgebers.',
  foreign: 'Das ist keine Parlour-Einladung. Bitte deinen Gastgeber, auf „QR-Code“ zu tippen.',
  typeInstead: 'Code eintippen',
  failures: {
    refused:
      'Parlour darf die Kamera nicht benutzen. Du kannst es in den Einstellungen deines Browsers oder Handys erlauben.',
    missing: 'Auf diesem Gerät wurde keine Kamera gefunden.',
    insecure:
      'Der Browser erlaubt die Kamera nur unter einer https-Adresse. Die Kamera-App deines Handys kann den Code lesen.',
    busy: 'Die Kamera reagiert nicht. Vielleicht ist sie von einer anderen App belegt.',
    reader: 'Der Scanner wurde nicht geladen. Prüfe deine Verbindung und öffne Parlour noch einmal.',
  },
};
