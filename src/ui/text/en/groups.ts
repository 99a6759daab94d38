export const groupsText = {
  title: 'Play together again',
  reopen: 'Reopen your table and invite them',
  invite: 'Invite them to a new table',
  rejoin: 'Go back to their table',
  newTable: 'New table',
  newTableFor: (names: string): string => `New table for ${names}`,
  copied: 'Link copied. Send it to your group.',
  unsent: 'Your table is open. Send your group its link or code.',
};
