import type * as english from '../en/groups';

export const groupsText: typeof english.groupsText = {
  title: 'Wieder zusammen spielen',
  reopen: 'Deinen Tisch öffnen und einladen',
  invite: 'An einen neuen Tisch einladen',
  rejoin: 'Zurück an euren Tisch',
  newTable: 'Neuer Tisch',
  newTableFor: (names) => `Neuer Tisch für ${names}`,
  copied: 'Link kopiert. Schick ihn deiner Gruppe.',
  unsent: 'Dein Tisch ist offen. Schick deiner Gruppe den Link oder den Code.',
};
