export const gainsText = {
  label: 'Points this round',
  gain: (points: number): string => (points > 0 ? `+${points}` : `−${-points}`),
};
