export const roundsText = {
  you: 'You',
  players: 'Players',
  round: (number: number): string => `Round ${number}`,
  sealed: (count: number, asked: number): string => `${count} of ${asked} ready`,
  past: 'Past rounds',
  onlyLatest: (count: number): string =>
    `Only the last ${count} rounds are shown here. The match’s page in History has every move.`,
  back: 'Back to the table',
};
